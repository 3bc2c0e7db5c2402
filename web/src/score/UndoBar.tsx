import { useState } from "preact/hooks";
import { asUndone, UndoRow } from "../parts/UndoRow";
import { lastChange } from "../storage/nights";
import type { SavedNight } from "../table/tonight";
import { undoOnThePad } from "./renaming";

export const REMOVED = "Removed: ";
const undone = (label: string) =>
  label.startsWith(REMOVED) ? label.replace(REMOVED, "Back on the pad: ") : asUndone(label);

export function UndoBar({ night, fromNowOn }: { night: SavedNight; fromNowOn?: boolean }) {
  const [earlier] = useState(() => (fromNowOn ? night.value.undos.map(({ id }) => id) : []));
  const change = lastChange(night.value);
  const shown = change && !earlier.includes(change.id) ? change : undefined;
  return <UndoRow change={shown} undo={(id) => undoOnThePad(night, id)} undone={undone} />;
}
