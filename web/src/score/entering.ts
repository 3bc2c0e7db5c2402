/** An entry on its way onto the pad: where it goes, and what has been typed of it so far. */

import { NO_HAND } from "../hand/form";
import type { BetweenForm, HandForm, Json, NightData } from "../python/bridge";
import { tell } from "../shell/Toast";
import { newId } from "../storage/ids";
import { draft } from "../storage/kept";
import type { Step } from "../storage/night-steps";
import { asWritten, changeNight } from "../storage/nights";
import { isSame } from "../storage/shapes";
import type { SavedNight } from "../table/tonight";

/** At the end, or `before` the entry with this id, or in its place to `fix` it. */
export type Place = { how: string; id: string };
export type Typed = { kind: "hand" | BetweenForm["kind"]; hand: HandForm; between: BetweenForm };

export const NEXT: Place = { how: "add", id: "next" };
export const NOTHING_BETWEEN: BetweenForm = { kind: "joins", who: "", other: "", amount: "", unit: "", reason: "" };
export const UNTYPED: Typed = { kind: "hand", hand: NO_HAND, between: NOTHING_BETWEEN };

export const entriesOf = (night: SavedNight) => `entry.${night.id}.`;
export const typedAt = (night: SavedNight, { how, id }: Place) =>
  draft<Typed | null>(`${entriesOf(night)}${how}.${id}`, null);

export function isBegun({ kind, hand, between }: Typed): boolean {
  if (kind !== "hand") return Boolean(between.who || between.amount || between.reason);
  return Object.keys({ ...hand.counts, ...hand.totals, ...hand.scores }).length > 0;
}

/** One that was begun there gives way, and Undo brings it back. */
export function startEntry(night: SavedNight, place: Place, typed: Partial<Typed>) {
  const kept = typedAt(night, place);
  const [earlier, fresh] = [kept.value, { ...UNTYPED, ...typed }];
  kept.value = fresh;
  if (earlier && isBegun(earlier) && !isSame(earlier, fresh))
    tell("The unfinished line is cleared.", () => (kept.value = earlier));
}

/** How many entries come before the place; -1 if the entry that it goes by is gone. */
export function indexOf({ value: { log } }: SavedNight, { how, id }: Place): number {
  return how === "add" ? log.length : log.findIndex((item) => item.id === id);
}

export function nightBefore(night: SavedNight, place: Place): NightData {
  const [whole, index] = [asWritten(night.value), indexOf(night, place)];
  return { ...whole, log: whole.log.slice(0, index), later: place.how === "before" ? whole.log.slice(index) : [] };
}

/** With the same `change.id`, a second time does nothing. */
export function put(night: SavedNight, place: Place, entry: Json, change: { id: string; label: string }) {
  const steps: Record<string, Step> = {
    before: { do: "insert", id: newId(), entry, before: place.id },
    fix: { do: "replace", id: place.id, entry },
  };
  const label = place.how === "fix" ? `Corrected: ${change.label}` : change.label;
  changeNight(night.id, { id: change.id, label, steps: [steps[place.how] ?? { do: "append", id: newId(), entry }] });
}
