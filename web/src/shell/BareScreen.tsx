import type { ComponentChildren } from "preact";
import type { Route } from "../navigation/routes";
import { BackButton } from "./BackButton";
import { Notices } from "./Notices";
import { useArrival } from "./Screen";

/** For a table that is not there yet, so with no table's name and no tabs. */
export function BareScreen({ title, back, children }: { title: string; back?: Route; children: ComponentChildren }) {
  const heading = useArrival();
  return (
    <>
      <header>
        {back && <BackButton otherwise={back} />}
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
      </header>
      <main class="is-bare">
        <div class="column">
          <Notices />
          {children}
        </div>
      </main>
    </>
  );
}
