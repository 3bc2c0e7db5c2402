import { ListRow } from "../parts/ListRow";
import { partOf, type SavedTournament } from "./day";

/** Offered until it has been done. */
export function PrintChanges({ saved: { id, value } }: { saved: SavedTournament }) {
  if (!value.day.onPaper || value.day.isPrinted) return null;
  return (
    <ListRow title="Print what changed" detail="Only the papers that must be replaced" to={partOf(id, "changes")} />
  );
}
