import type { ComponentChildren } from "preact";
import { Lines, Rich } from "../parts/Rich";
import type { Grounds } from "../python/bridge";

/** A ruling with what it rests on. The host's own words come before it, and their notes after. */
export function Grounded({ grounds, children }: { grounds: Grounds; children: ComponentChildren }) {
  return (
    <section class="ruling" aria-label="The ruling">
      {grounds.own_rules.length > 0 && (
        <div class="own">
          <p class="detail">Your table’s own rule</p>
          <Lines lines={grounds.own_rules} dir="auto" />
        </div>
      )}
      {children}
      <Lines lines={grounds.rules} look="detail" dir="auto" />
      <Lines lines={grounds.added_rules} look="own" dir="auto" />
      {grounds.notes.length > 0 && (
        <div class="own">
          <p class="detail">{grounds.notes_prevail}</p>
          <Lines lines={grounds.notes} dir="auto" />
        </div>
      )}
    </section>
  );
}

export function Said({ grounds, verdict }: { grounds: Grounds; verdict: string }) {
  return (
    <>
      {grounds.own_rules.length > 0 && <p class="detail">{grounds.leaving_that_aside}</p>}
      <p class="verdict">
        <Rich text={verdict} />
      </p>
    </>
  );
}
