import { useState } from "preact/hooks";
import { Button } from "../parts/Button";
import { Rich } from "../parts/Rich";
import { undoing } from "../shell/Toast";
import { lastChange, undoChange } from "../storage/nights";
import type { SavedNight } from "../table/tonight";

export const REMOVED = "Removed: ";
const undone = (label: string) =>
  label.startsWith(REMOVED) ? label.replace(REMOVED, "Back on the pad: ") : `Undone: ${label}`;

/** Each change has a button of its own, so that a double tap takes back only one. */
export function UndoBar({ night, fromNowOn }: { night: SavedNight; fromNowOn?: boolean }) {
  const [earlier] = useState(() => (fromNowOn ? night.value.undos.map(({ id }) => id) : []));
  const change = lastChange(night.value);
  return (
    <div aria-live="polite">
      {change && !earlier.includes(change.id) && (
        <p class="toast" key={change.id}>
          <span>
            <Rich text={change.label} />
          </span>
          <Button onTap={() => undoing(undone(change.label), () => undoChange(night.id, change.id))}>Undo</Button>
        </p>
      )}
    </div>
  );
}
