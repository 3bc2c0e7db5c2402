/** A stored night, and the steps that change one. Every step has steps that take it back. */

import type { Json } from "../python/bridge";
import type { Renamed } from "./shelf";

/** The `entry` is as in a night file, and only Python reads it. */
export type LogItem = { id: string; entry: Json };
export type NightFront = { table: string | null; rules: string; date: string; players: string[] };
export type StoredNight = NightFront & { log: LogItem[]; undos: Change[] };

export type Step =
  | { do: "append"; id: string; entry: Json }
  | { do: "insert"; id: string; entry: Json; before: string }
  | { do: "replace"; id: string; entry: Json }
  | { do: "remove"; id: string }
  | { do: "set"; front: Partial<NightFront> };

/** Made and undone as one. The caller makes the `id`, once for each form, so that a double tap does it once. */
export type Change = { id: string; label: string; steps: Step[]; renamed?: Renamed };

function placeOf(log: LogItem[], id: string): number {
  const place = log.findIndex((item) => item.id === id);
  if (place < 0) throw new Error("that entry is no longer on the pad; it may have been removed in another tab");
  return place;
}

/** The step that puts an item before `next`, or else last. */
export const putBack = (item: LogItem, next?: LogItem): Step =>
  next ? { do: "insert", ...item, before: next.id } : { do: "append", ...item };

/** Changes `night` in place, and gives the way back. */
function take(night: StoredNight, step: Step): Step[] {
  const { log } = night;
  switch (step.do) {
    case "append":
    case "insert": {
      if (log.some(({ id }) => id === step.id)) return [];
      log.splice(step.do === "insert" ? placeOf(log, step.before) : log.length, 0, { id: step.id, entry: step.entry });
      return [{ do: "remove", id: step.id }];
    }
    case "replace":
      return log
        .splice(placeOf(log, step.id), 1, { id: step.id, entry: step.entry })
        .map((old) => ({ do: "replace", ...old }));
    case "remove": {
      const place = placeOf(log, step.id);
      return log.splice(place, 1).map((old) => putBack(old, log[place]));
    }
    case "set": {
      const given = Object.entries(step.front).filter(([, value]) => value !== undefined);
      const front = Object.fromEntries(given.map(([field]) => [field, night[field as keyof NightFront]]));
      Object.assign(night, Object.fromEntries(given));
      return [{ do: "set", front }];
    }
  }
}

/** Stores nothing. Throws if an entry has gone. */
export function afterSteps(before: StoredNight, steps: Step[]): { night: StoredNight; back: Step[] } {
  const night = { ...before, log: [...before.log] };
  return { night, back: steps.flatMap((step) => take(night, step)).reverse() };
}
