/** What is half typed in a tournament. It all goes by the players' names. */

import type { SlipView, Turnout } from "../python/bridge";
import { changeDrafts, draft } from "../storage/kept";
import type { Renamed } from "../storage/shelf";

type TypedSlip = { scores: [name: string, typed: string][]; unit: string };
export type TypedTurnout = Omit<Turnout, "stay"> & { stay: string[] | null };

const NO_CHANGE: TypedTurnout = { without: [], adding: [], returning: [], stay: null, from_round: 0 };
const slipsOf = (id: string) => `slip.${id}.`;

export const slipDraft = (id: string, { place }: Pick<SlipView, "place">) =>
  draft<TypedSlip | null>(slipsOf(id) + place.join("."), null);
/** Dollars or cents, as last chosen on any slip. */
export const lastUnit = (id: string) => draft(`unit.${id}`, "");
export const turnoutDraft = (id: string) => draft(`turnout.${id}`, NO_CHANGE);
export const finalDraft = (id: string) => draft<string[] | null>(`final.${id}`, null);

export function renameInDrafts(id: string, { from, to }: Renamed) {
  // A score stays under the old name too: where two spellings were joined, Undo leaves some slips with each.
  changeDrafts<TypedSlip>(slipsOf(id), ({ scores, unit }) => {
    const typed = new Map(scores).get(from);
    return { scores: typed === undefined ? scores : [...scores, [to, typed]], unit };
  });
  const now = (names: string[]) => names.map((name) => (name === from ? to : name));
  const [turnout, final] = [turnoutDraft(id), finalDraft(id)];
  const { without, returning, stay } = turnout.value;
  turnout.value = { ...turnout.value, without: now(without), returning: now(returning), stay: stay && now(stay) };
  final.value = final.value && now(final.value);
}
