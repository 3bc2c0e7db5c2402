import type { Entry } from "../bridge";
import { call } from "../python";
import { type KeptNight, nights, type Splice } from "../storage";

const MOST_UNDOS = 50;

/** Stores the changed night only if all of it still scores. If another tab got in first, its entries are kept. */
async function change(id: string, changed: (night: KeptNight) => KeptNight) {
  for (;;) {
    const saved = nights.get(id);
    if (!saved) throw new Error("this night was deleted in another tab");
    const night = changed(saved.value);
    await call("nights.score", night);
    if (nights.get(id)?.changed === saved.changed) return nights.put(id, saved.title, night);
  }
}

/** In place of the entry at `index`, or else at the end. */
export function write(id: string, index: number | undefined, entries: Entry[]) {
  return change(id, (night) => {
    const log = [...night.log];
    const at = index ?? log.length;
    const back: Splice = { at, added: entries.length, removed: log.splice(at, 1, ...entries) };
    return { ...night, log, undos: [...(night.undos ?? []), back].slice(-MOST_UNDOS) };
  });
}

/** The last thing done or, with none remembered, the last entry. */
export function lastChange(night: KeptNight): Splice {
  return night.undos?.at(-1) ?? { at: night.log.length - 1, added: 1, removed: [] };
}

export function undo(id: string) {
  return change(id, (night) => {
    const { at, added, removed } = lastChange(night);
    return { ...night, log: night.log.toSpliced(at, added, ...removed), undos: night.undos?.slice(0, -1) };
  });
}
