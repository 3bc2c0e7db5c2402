import { useEffect, useRef } from "preact/hooks";
import { route } from "../navigation/history";
import { Button } from "../parts/Button";
import { sentence } from "../parts/Wrong";
import type { OfferedFix, Trouble } from "../python/bridge";
import { give } from "../table/answers";

type Props = { trouble: Trouble; table: string; isRefusal?: boolean; onLeave?: () => void };

/** What would go wrong at the table, with each way out a tap away. */
export function TroubleNote({ trouble: { explanation, fixes }, table, isRefusal, onLeave }: Props) {
  const note = useRef<HTMLDivElement>(null);
  useEffect(() => void (isRefusal && note.current?.scrollIntoView({ block: "nearest" })), [explanation]);

  function take({ label, options }: OfferedFix) {
    onLeave?.();
    give({ table, control: "options", value: options, from: route.peek(), undoable: sentence(label) });
  }

  return (
    <div class={isRefusal ? "trouble is-wrong" : "trouble"} role={isRefusal ? "alert" : "status"} ref={note}>
      <p>{sentence(explanation)}</p>
      {fixes.map((fix) => (
        <Button key={fix.label} onTap={() => take(fix)}>
          {fix.label}
        </Button>
      ))}
      {onLeave && (
        <Button look="link" onTap={onLeave}>
          Leave it as it was
        </Button>
      )}
    </div>
  );
}
