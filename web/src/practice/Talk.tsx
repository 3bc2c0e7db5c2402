import { useEffect, useRef } from "preact/hooks";
import { Button } from "../parts/Button";
import { Lines, Rich } from "../parts/Rich";
import type { HouseRule } from "../python/bridge";
import { once } from "./once";

type Props = { lines: (string | undefined)[]; isWrong?: boolean; remark?: string; rule?: HouseRule; onRead?(): void };

function RuleLead({ rule }: { rule: HouseRule }) {
  return <b class="rule-lead">{rule.is_starred ? "★ House rule" : "At this table"}</b>;
}

/** Everything that is said at the table, in one place for the eye and for a screen reader. */
export function Talk({ lines, isWrong, remark, rule, onRead }: Props) {
  const here = useRef<HTMLElement>(null);
  useEffect(() => {
    // The button that had the keyboard's focus may have gone with the move.
    if (document.activeElement === document.body) here.current?.focus({ preventScroll: true });
  });
  const said = lines.filter((line): line is string => Boolean(line));
  const pointer = rule && (
    <div class="pointer" key={rule.topic}>
      <p>
        <RuleLead rule={rule} /> <Rich text={rule.told} />
      </p>
      {onRead && <Button onTap={once("read", onRead)}>Got it</Button>}
    </div>
  );
  return (
    <section class="talk" aria-label="At the table" aria-live="polite" tabIndex={-1} ref={here}>
      {onRead && pointer}
      {remark && (
        <p class="remark">
          <b class="rule-lead">Coach</b> <Rich text={remark} />
        </p>
      )}
      {said.length > 0 && (
        <div class={isWrong ? "said is-wrong" : "said"}>
          <Lines lines={said} />
        </div>
      )}
      {!onRead && pointer}
    </section>
  );
}
