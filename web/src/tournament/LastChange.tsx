import { UndoRow } from "../parts/UndoRow";
import { undoTournament } from "../storage/tournaments";
import type { SavedTournament } from "./day";
import { renameInDrafts } from "./drafts";

export function LastChange({ saved }: { saved: SavedTournament }) {
  function undo(change: string) {
    const renamed = undoTournament(saved.id, change)?.renamed;
    if (renamed) renameInDrafts(saved.id, { from: renamed.to, to: renamed.from });
  }
  return <UndoRow change={saved.value.undos.at(-1)} undo={undo} />;
}
