import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { route } from "../navigation/history";
import { format, type Route } from "../navigation/routes";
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
  children: ComponentChildren;
};

/** How far each list was scrolled, so that Back returns to the same row. */
const scrolled = new Map<string, number>();

export function useArrival(keepsItsPlace = false) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    const here = format(route.peek());
    const note = () => format(route.peek()) === here && scrolled.set(here, scrollY);
    heading.current?.focus({ preventScroll: true }); // so that a screen reader says where you are
    scrollTo(0, keepsItsPlace ? (scrolled.get(here) ?? 0) : 0);
    addEventListener("scroll", note);
    return () => removeEventListener("scroll", note);
  }, []);
  return heading;
}

export function Screen({ title, back, tab, caption, actions, beside, children }: Props) {
  const heading = useArrival(route.peek().screen === "change");
  return (
    <>
      <Header back={back} caption={caption} />
      <main class={beside ? "two-up" : ""}>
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
