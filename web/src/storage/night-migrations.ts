/** From each stored version of a night to the next. The same record must get the same ids in every tab. */

import type { Json } from "../python/bridge";
import { type Change, type LogItem, putBack, type Step, type StoredNight } from "./night-steps";

/** To undo it, the `added` entries from place `at` give way to the `removed` ones. */
type Splice = { at: number; added: number; removed: Json[] };
type Version1 = { rules: string; date: string; players: string[]; log: Json[]; undos?: Splice[] };

/** Walks back through the night, to learn which entries each splice meant. */
function undosById(log: LogItem[], splices: Splice[]): Change[] {
  const [then, undos] = [[...log], [] as Change[]];
  for (const [number, { at, added, removed }] of [...splices.entries()].reverse()) {
    if (!(at >= 0 && at + added <= then.length)) break;
    const restored = removed.map((entry, place) => ({ id: `removed-${number}-${place}`, entry }));
    const taken = then.splice(at, added, ...restored);
    const steps: Step[] = [
      ...taken.map(({ id }) => ({ do: "remove" as const, id })),
      ...restored.map((item) => putBack(item, then[at + restored.length])),
    ];
    const label = !removed.length ? "Added an entry" : added ? "Corrected an entry" : "Removed an entry";
    undos.unshift({ id: `change-${number}`, label, steps });
  }
  return undos;
}

function withIds({ rules, date, players, log, undos = [] }: Version1): StoredNight {
  const items = log.map((entry, place) => ({ id: `entry-${place}`, entry }));
  return { table: null, rules, date, players, log: items, undos: undosById(items, undos) };
}

export const NIGHT_MIGRATIONS = [withIds];
