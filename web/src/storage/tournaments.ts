/** The saved tournaments. Python makes each change from the latest text, so two tabs' slips both count. */

import { isListOf, isRecord, isText } from "./shapes";
import { type Renamed, Shelf } from "./shelf";

/** What Undo puts back. */
export type Day = {
  /** An event file. */
  text: string;
  /** The text as it was when the papers on the tables were printed; empty until a seat or a name has changed. */
  onPaper: string;
  /** The names that have been corrected since. */
  respelled?: [from: string, to: string][];
  /** Whether papers have been printed since the seating last changed. */
  isPrinted: boolean;
  /** What the last change of seating was. */
  moves: string[];
};
type Made = { id: string; label: string; before: Day; renamed?: Renamed };
export type StoredTournament = { table: string | null; day: Day; checkedIn: string[]; undos: Made[] };

const MOST_UNDOS = 10;

const isDay = (day: unknown) =>
  isRecord(day) &&
  isText(day.text) &&
  isText(day.onPaper) &&
  isListOf(day.respelled ?? [], (names) => isListOf(names, isText)) &&
  typeof day.isPrinted === "boolean" &&
  isListOf(day.moves, isText);
const isMade = (made: unknown) => isRecord(made) && isText(made.id) && isText(made.label) && isDay(made.before);

export const tournaments = new Shelf<StoredTournament>({
  key: "tournament",
  noun: "tournament",
  migrations: [],
  isValue: (value): value is StoredTournament =>
    isRecord(value) &&
    (value.table === null || isText(value.table)) &&
    isDay(value.day) &&
    isListOf(value.checkedIn, isText) &&
    isListOf(value.undos, isMade),
});

export function addTournament(title: string, table: string, text: string, id?: string): string {
  const day = { text, onPaper: "", isPrinted: false, moves: [] };
  return tournaments.add(title, { table, day, checkedIn: [], undos: [] }, id);
}

/** Made once for each `change.id`. `work` runs again if the tournament changed meanwhile. */
export function changeTournament(
  id: string,
  change: { id: string; label: string },
  work: (day: Day) => Promise<Partial<Day> & { renamed?: Renamed }>,
): Promise<void> {
  return tournaments.inTurn(
    id,
    async ({ value }) => (value.undos.some((made) => made.id === change.id) ? undefined : work(value.day)),
    (changed) =>
      tournaments.update(id, ({ value }) => {
        if (!changed || changed.text === value.day.text) return {};
        const { renamed, ...day } = changed;
        const undos = [...value.undos, { ...change, before: value.day, renamed }].slice(-MOST_UNDOS);
        return { value: { ...value, day: { ...value.day, ...day }, undos } };
      }),
  );
}

/** Gives what it undid, or nothing if that was undone already. */
export function undoTournament(id: string, changeId: string): Made | undefined {
  const { value } = tournaments.require(id);
  const change = value.undos.find((made) => made.id === changeId);
  if (!change) return undefined;
  if (change !== value.undos.at(-1)) throw new Error("something else has been done since; undo that first");
  tournaments.update(id, () => ({ value: { ...value, day: change.before, undos: value.undos.slice(0, -1) } }));
  return change;
}

/** Changes that follow one another with no printing between are printed together. */
export function reseatedDay(day: Day, text: string, moves: string[]): Day {
  const since = day.isPrinted || !day.onPaper ? { onPaper: day.text, respelled: [] } : {};
  return { ...day, ...since, text, moves, isPrinted: false };
}

/** Until something has been printed, no paper has the old name. */
export function respelledDay(day: Day, text: string, { from, to }: Renamed): Day {
  if (!day.isPrinted && !day.onPaper) return { ...day, text };
  const changed = reseatedDay(day, text, day.moves);
  return { ...changed, respelled: [...(changed.respelled ?? []), [from, to]] };
}

/** For what is no change to the day itself, and so has no Undo. */
export function noteOnDay(id: string, note: Partial<Omit<Day, "text">>) {
  tournaments.update(id, ({ value }) => ({ value: { ...value, day: { ...value.day, ...note } } }));
}

export function checkIn(id: string, names: string[], areHere: boolean) {
  tournaments.update(id, ({ value }) => {
    const others = value.checkedIn.filter((name) => !names.includes(name));
    return { value: { ...value, checkedIn: areHere ? [...others, ...names] : others } };
  });
}
