import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Route } from "../navigation/routes";
import { Header } from "./Header";
import { Notices } from "./Notices";
import { type Tab, TabBar } from "./TabBar";
import { Toast } from "./Toast";

type Props = {
  title: string;
  /** A tab's own screen has no way back, and shows its title only to a screen reader. */
  back?: Route;
  tab?: Tab;
  /** Under the table's name. */
  caption?: string;
  /** Kept in reach of a thumb. */
  actions?: ComponentChildren;
  /** To the right on a wide screen, and below on a phone. */
  beside?: ComponentChildren;
  /** For a hand that is being played. */
  isOnFelt?: boolean;
  children: ComponentChildren;
};

export function useArrival() {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    heading.current?.focus({ preventScroll: true }); // so that a screen reader says where you are
    scrollTo(0, 0);
  }, []);
  return heading;
}

export function Screen({ title, back, tab, caption, actions, beside, isOnFelt, children }: Props) {
  const heading = useArrival();
  return (
    <>
      <Header back={back} caption={caption} />
      <main class={beside ? "two-up" : isOnFelt ? "on-felt" : ""}>
        <div class="column">
          <Notices />
          <h1 ref={heading} tabIndex={-1} class={back ? "" : "unseen"} dir="auto">
            {title}
          </h1>
          {children}
          {actions && <div class="actions">{actions}</div>}
        </div>
        {beside && <div class="beside">{beside}</div>}
      </main>
      <Toast />
      <TabBar current={tab} />
    </>
  );
}
