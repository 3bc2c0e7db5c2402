/** The saved nights. A log is changed by id, so that a form left open cannot hit the wrong entry. */

import type { Json } from "../python/bridge";
import { newId } from "./ids";
import { NIGHT_MIGRATIONS } from "./night-migrations";
import { afterSteps, type Change, type NightFront, type StoredNight } from "./night-steps";
import { isListOf, isRecord, isText } from "./shapes";
import { Shelf } from "./shelf";

const MOST_UNDOS = 50;

const isItem = (item: unknown) => isRecord(item) && isText(item.id) && "entry" in item;
const isChange = (one: unknown) =>
  isRecord(one) && isText(one.id) && isText(one.label) && isListOf(one.steps, isRecord);

export const nights = new Shelf<StoredNight>({
  key: "night",
  noun: "night",
  migrations: NIGHT_MIGRATIONS,
  isValue: (value): value is StoredNight =>
    isRecord(value) &&
    (value.table === null || isText(value.table)) &&
    isText(value.rules) &&
    isText(value.date) &&
    isListOf(value.players, isText) &&
    isListOf(value.log, isItem) &&
    isListOf(value.undos, isChange),
});

export function addNight(title: string, night: NightFront & { log: Json[] }, id?: string): string {
  const { table, rules, date, players } = night;
  const log = night.log.map((entry) => ({ id: newId(), entry }));
  return nights.add(title, { table, rules, date, players, log, undos: [] }, id);
}

/** The night as a night file has it, without ids. */
export function asWritten({ rules, date, players, log }: StoredNight) {
  return { rules, date, players, log: log.map(({ entry }) => entry) };
}

/** All of the change or, if it throws, none of it. One that has been made already is not made again. */
export function changeNight(id: string, change: Change) {
  nights.update(id, ({ value }) => {
    if (value.undos.some((made) => made.id === change.id)) return {};
    const { night, back } = afterSteps(value, change.steps);
    if (!back.length) return {};
    return { value: { ...night, undos: [...value.undos, { ...change, steps: back }].slice(-MOST_UNDOS) } };
  });
}

/** For a change that Python works out from the whole night. `work` runs again if that changed meanwhile. */
export function changeNightWith(id: string, work: (night: StoredNight) => Promise<Change>): Promise<Change> {
  return nights.inTurn(
    id,
    ({ value }) => work(value),
    (change) => {
      changeNight(id, change);
      return change;
    },
  );
}

/** What Undo would take back. */
export function lastChange(night: StoredNight): Omit<Change, "steps"> | undefined {
  return night.undos[night.undos.length - 1];
}

/** Gives what it undid, or nothing if that was undone already. */
export function undoChange(id: string, changeId: string): Omit<Change, "steps"> | undefined {
  const { value } = nights.require(id);
  const change = value.undos.find((made) => made.id === changeId);
  if (!change) return undefined;
  if (change !== lastChange(value)) throw new Error("something else has been done since; undo that first");
  const { night } = afterSteps(value, change.steps);
  nights.update(id, () => ({ value: { ...night, undos: value.undos.slice(0, -1) } }));
  return change;
}
