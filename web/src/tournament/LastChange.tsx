import { UndoRow } from "../parts/UndoRow";
import { undoTournament } from "../storage/tournaments";
import type { SavedTournament } from "./day";

export function LastChange({ saved }: { saved: SavedTournament }) {
  return <UndoRow change={saved.value.undos.at(-1)} undo={(id) => undoTournament(saved.id, id)} />;
}
