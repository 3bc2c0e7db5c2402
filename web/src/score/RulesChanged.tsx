import { Notice } from "../parts/Notice";
import { useRememberedCall } from "../python/hooks";
import { tell } from "../shell/Toast";
import { newId } from "../storage/ids";
import { asWritten, changeNight, undoChange } from "../storage/nights";
import { currentTable } from "../storage/tables";
import { type SavedNight, tonight } from "../table/tonight";

const TAKEN_UP = "Tonight goes by the new rules.";

function Compared({ night, text }: { night: SavedNight; text: string }) {
  const { value: newer, isCurrent } = useRememberedCall("nights.newer_rules", asWritten(night.value), text);
  if (!newer) return null;
  function takeUp(rules: string) {
    const id = newId();
    changeNight(night.id, { id, label: TAKEN_UP, steps: [{ do: "set", front: { rules } }] });
    tell(TAKEN_UP, () => undoChange(night.id, id));
  }
  return (
    <Notice action={newer.rules ? ["Use the new ones", () => isCurrent && takeUp(newer.rules)] : undefined}>
      {newer.notice}
    </Notice>
  );
}

/** A night keeps the rules that it began with, until the table says otherwise. */
export function RulesChanged() {
  const [night, table] = [tonight.value, currentTable.value];
  return night && table ? <Compared night={night} text={table.value.text} /> : null;
}
