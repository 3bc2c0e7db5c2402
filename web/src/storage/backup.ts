/** One file of every table, night, tournament and setting. Restoring from it only ever adds. */

import { batch } from "@preact/signals";
import type { Kept } from "./kept";
import type { StoredNight } from "./night-steps";
import { nights } from "./nights";
import { isChoicesByTable } from "./season-choices";
import { settings } from "./settings";
import { isRecord, isSame, isText, parsed } from "./shapes";
import type { Saved, Shelf } from "./shelf";
import { tables } from "./tables";
import { tournaments } from "./tournaments";

const FORMAT = "tonkprint backup";
const VERSION = 1;
const FOREIGN = "that isn’t a tonkprint backup; choose the file that the app saved";
const DAMAGED = "that backup is damaged or cut short, so nothing was restored; try another copy";
const NEWER = "that backup was made by a newer tonkprint; go online, and update the app";

/** How many were added or brought up to date. */
export type Restored = { tables: number; nights: number; tournaments: number };

export function backupText(): string {
  const recordsOn = <Value>(shelf: Shelf<Value>) =>
    shelf.all.value.map((saved) => ({ id: saved.id, ...shelf.encode(saved) }));
  const chosen = Object.fromEntries(Object.entries(settings).map(([name, { value }]) => [name, value]));
  const backup = { format: FORMAT, version: VERSION, tables: recordsOn(tables), nights: recordsOn(nights) };
  return JSON.stringify({ ...backup, tournaments: recordsOn(tournaments), settings: chosen }, null, 1);
}

function decodeAll<Value>(shelf: Shelf<Value>, records: unknown): Saved<Value>[] {
  if (!Array.isArray(records)) throw new Error(DAMAGED);
  return records.map((record) => {
    const saved = isRecord(record) && isText(record.id) && record.id && shelf.decode(record.id, record);
    if (!saved) throw new Error(record?.version > shelf.version ? NEWER : DAMAGED);
    return saved;
  });
}

/** Beside the one that has its id, if there is one. */
function addBeside<Value>(shelf: Shelf<Value>, { id, title, value, changed }: Saved<Value>): string {
  return shelf.add(title, value, shelf.isTaken(id) ? undefined : id, changed);
}

/** Whether `later` is the same night, with at most more entries at its end. */
function continues(later: StoredNight, earlier: StoredNight): boolean {
  const upTo = ({ rules, date, players, log }: StoredNight) => [rules, date, players, log.slice(0, earlier.log.length)];
  return isSame(upTo(later), upTo(earlier));
}

/** Gives whether anything was new. */
function restoreNight(night: Saved<StoredNight>, before: Saved<StoredNight>[]): boolean {
  const here = nights.get(night.id);
  if (here && continues(here.value, night.value)) return false;
  const copy = before.find(({ changed }) => changed === night.changed);
  if (copy && continues(copy.value, night.value)) return false;
  if (here && continues(night.value, here.value)) nights.update(night.id, () => night);
  else addBeside(nights, night);
  return true;
}

/** Table by table, since this device may have a season of its own at another. */
function restoreSeasons(theirs: unknown, tableIds: Map<unknown, string>) {
  if (!isChoicesByTable(theirs)) return;
  const moved = Object.entries(theirs).map(([table, choices]) => [tableIds.get(table) ?? table, choices]);
  settings.seasons.value = { ...Object.fromEntries(moved), ...settings.seasons.value };
}

/** Where this device and the backup disagree about a table or a night, both are kept. Throws before changing anything. */
export function restore(text: string): Restored {
  const backup = parsed(text);
  if (!isRecord(backup)) throw new Error(text.slice(0, 100).includes(FORMAT) ? DAMAGED : FOREIGN);
  if (backup.format !== FORMAT) throw new Error(FOREIGN);
  if (backup.version !== VERSION) throw new Error(Number(backup.version) > VERSION ? NEWER : DAMAGED);
  const [theirTables, theirNights] = [decodeAll(tables, backup.tables), decodeAll(nights, backup.nights)];
  const theirTournaments = decodeAll(tournaments, backup.tournaments ?? []);
  const ourDays = tournaments.all.value.map(({ value }) => value.day.text);
  const [ourTables, ourNights] = [tables.all.value, nights.all.value];
  const restored = { tables: 0, nights: 0, tournaments: 0 };
  const tableIds = new Map<unknown, string>();
  batch(() => {
    for (const table of theirTables) {
      const same = ourTables.find(({ value }) => isSame(value, table.value));
      const id = same?.id ?? addBeside(tables, table);
      tableIds.set(table.id, tables.get(table.id) ? table.id : id);
      if (!same) restored.tables++;
    }
    for (const night of theirNights) {
      const value = { ...night.value, table: tableIds.get(night.value.table) ?? night.value.table };
      if (restoreNight({ ...night, value }, ourNights)) restored.nights++;
    }
    for (const tournament of theirTournaments) {
      const { table, day } = tournament.value;
      if (ourDays.includes(day.text)) continue;
      addBeside(tournaments, { ...tournament, value: { ...tournament.value, table: tableIds.get(table) ?? table } });
      restored.tournaments++;
    }
    const chosen = isRecord(backup.settings) ? backup.settings : {};
    restoreSeasons(chosen.seasons, tableIds);
    for (const [name, ours] of Object.entries<Kept<unknown>>(settings)) {
      ours.value ??= name === "table" ? tableIds.get(chosen.table) : chosen[name];
    }
  });
  return restored;
}
