import type { ComponentChildren } from "preact";
import { tell } from "../shell/Toast";
import type { Undoable } from "../storage/shelf";
import { Icon } from "./Icon";

type Props = { name: string; remove: () => Undoable | undefined; children: ComponentChildren };

export function Removable({ name, remove, children }: Props) {
  function tapped() {
    const removed = remove();
    if (removed) tell(`${name} is deleted.`, removed.undo);
  }
  return (
    <div class="removable">
      {children}
      <button type="button" class="icon" aria-label={`Delete ${name}`} onClick={tapped}>
        <Icon name="close" />
      </button>
    </div>
  );
}
