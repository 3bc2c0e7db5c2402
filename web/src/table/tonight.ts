/** The one current table and, while a night is being played at it, that night. */

import { computed, signal } from "@preact/signals";
import { draft } from "../storage/kept";
import type { StoredNight } from "../storage/night-steps";
import { nights } from "../storage/nights";
import type { Saved } from "../storage/shelf";
import { currentTable, type StoredTable } from "../storage/tables";

export type SavedTable = Saved<StoredTable>;
export type SavedNight = Saved<StoredNight>;

const A_NIGHT = 14 * 60 * 60 * 1000; // ms with nothing scored, after which it is over
export const CLASSIC = { title: "Classic Tonk", text: "title: Classic Tonk\n" };

const chosenAt = (table: string) => draft<{ id: string; since: number } | null>(`tonight.${table}`, null);

const lastLooked = signal(Date.now()); // so that a page left open overnight notices the new day
document.addEventListener("visibilitychange", () => {
  lastLooked.value = Date.now();
});

export const tonight = computed<SavedNight | undefined>(() => {
  const chosen = chosenAt(currentTable.value?.id ?? "").value;
  const night = chosen && nights.get(chosen.id);
  return night && lastLooked.value - Math.max(night.changed, chosen.since) < A_NIGHT ? night : undefined;
});

/** With no night, the table is between nights. */
export function chooseNight(table: string, id?: string) {
  chosenAt(table).value = id ? { id, since: Date.now() } : null;
}

/** The rules that Rules, Score and Referee all go by. */
export const tableInUse = computed(() => ({
  title: currentTable.value?.title ?? CLASSIC.title,
  text: tonight.value?.value.rules ?? currentTable.value?.value.text ?? CLASSIC.text,
}));
