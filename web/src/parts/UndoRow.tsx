import { undoing } from "../shell/Toast";
import { Button } from "./Button";
import { Rich } from "./Rich";

type Props = {
  change?: { id: string; label: string };
  undo: (id: string) => void;
  /** What to say once it is undone. */
  undone?: (label: string) => string;
};

export const asUndone = (label: string) => `Undone: ${label}`;

/** Each change has a button of its own, so that a double tap takes back only one. */
export function UndoRow({ change, undo, undone = asUndone }: Props) {
  return (
    <div aria-live="polite">
      {change && (
        <p class="toast" key={change.id}>
          <span>
            <Rich text={change.label} />
          </span>
          <Button onTap={() => undoing(undone(change.label), () => undo(change.id))}>Undo</Button>
        </p>
      )}
    </div>
  );
}
