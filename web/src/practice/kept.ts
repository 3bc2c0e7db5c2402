/** What is stored of practice at the current table. Python plays the choices again, so no card is among it. */

import type { Sitting } from "../python/bridge";
import { draft } from "../storage/kept";
import { currentTable } from "../storage/tables";

/** `rules` is the key of the rules that it was dealt under. */
export type StoredGame = { rules: string; sitting: Sitting; isSeated: boolean };

const prefix = () => `practice.${currentTable.value?.id ?? ""}`;

export const storedGame = () => draft<StoredGame | null>(`${prefix()}.game`, null);
export const storedLimits = () => draft<{ of: string; limits: (number | null)[] } | null>(`${prefix()}.limits`, null);
export const isCoached = () => draft("practice.coach", true);
/** The house rules that have been pointed out, and those that have been tried. Each is kept in its own words. */
export const pointedOut = () => draft<string[]>(`${prefix()}.pointed`, []);
export const tried = () => draft<string[]>(`${prefix()}.tried`, []);

export function note(kept: { value: string[] }, told: string) {
  if (!kept.value.includes(told)) kept.value = [...kept.value, told];
}
