import { Button } from "../parts/Button";
import { undoing } from "../shell/Toast";
import { undoTournament } from "../storage/tournaments";
import type { SavedTournament } from "./day";

/** Each change has a button of its own, so that a double tap takes back only one. */
export function LastChange({ saved }: { saved: SavedTournament }) {
  const change = saved.value.undos.at(-1);
  return (
    <div aria-live="polite">
      {change && (
        <p class="toast" key={change.id}>
          <span>{change.label}</span>
          <Button onTap={() => undoing(change.label, () => undoTournament(saved.id, change.id))}>Undo</Button>
        </p>
      )}
    </div>
  );
}
