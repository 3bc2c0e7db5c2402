import { batch } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { useAttempt } from "../parts/attempt";
import { Button } from "../parts/Button";
import { Rich } from "../parts/Rich";
import { Wrong } from "../parts/Wrong";
import type { SeasonShown } from "../python/bridge";
import { tell } from "../shell/Toast";
import { newId } from "../storage/ids";
import { changeNight, undoChange } from "../storage/nights";
import { chooseNight, tonight } from "../table/tonight";

type Props = { table: string; shown: SeasonShown; isCurrent: boolean };

/** Each night is marked for itself, so that one which is left out, or moved, keeps its own debts. */
function markSquare(table: string, { unpaid, all_paid }: SeasonShown, id: string) {
  if (!tonight.value) chooseNight(table); // or the change would bring last week's night back as tonight's
  batch(() => {
    for (const night of unpaid) {
      changeNight(night, { id, label: all_paid.story, steps: [{ do: "append", id, entry: all_paid.entry }] });
    }
  });
  tell("All is marked as square.", () => {
    for (const night of unpaid) undoChange(night, id);
  });
}

export function StillOwed({ table, shown, isCurrent }: Props) {
  const id = useMemo(newId, [shown]);
  const [message, attempt] = useAttempt();
  if (!shown.settling) return null;
  return (
    <>
      <h2>Who still owes</h2>
      {!shown.owed.length && (
        <p>
          <Rich text={shown.settling} />
        </p>
      )}
      {shown.owed.map((told) => (
        <p class="debt" key={told}>
          {told}
        </p>
      ))}
      {shown.owed.length > 0 && (
        <Button look="wide" isOff={!isCurrent} onTap={() => attempt(() => markSquare(table, shown, id))}>
          Mark all as square
        </Button>
      )}
      <Wrong message={message} />
    </>
  );
}
