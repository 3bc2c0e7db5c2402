import { useRef } from "preact/hooks";
import type { Route } from "../navigation/routes";
import type { DayView, SlipView } from "../python/bridge";
import { newId } from "../storage/ids";
import type { Saved } from "../storage/shelf";
import { changeTournament, type Day, type StoredTournament } from "../storage/tournaments";

export type SavedTournament = Saved<StoredTournament>;
export type Part =
  "tables" | "players" | "standings" | "turnout" | "names" | "final" | "papers" | "changes" | "results" | "room";

export type DayProps = { saved: SavedTournament; view: DayView };

export const partOf = (id: string, part: Part): Route => ({ screen: "tournament", id, part });

export const slipRoute = (id: string, { place: [round, table] }: SlipView): Route => ({
  screen: "slip",
  id,
  round: String(round),
  table: String(table),
});

/** A form's one change: however often it is sent, it is made once. */
export function useChange(id: string) {
  const change = useRef(newId()).current;
  return (label: string, work: (day: Day) => Promise<Partial<Day>>) =>
    changeTournament(id, { id: change, label }, work);
}
