/** What the host has said about each table's season. None of it changes a night. */

import { isListOf, isRecord, isText } from "./shapes";

export type TwoNames = [name: string, other: string];
export type SeasonChoices = {
  /** Taken in or left out, by id. Any other night counts at its own table. */
  nights: Record<string, boolean>;
  same: TwoNames[];
  different: TwoNames[];
};

export const NO_CHOICES: SeasonChoices = { nights: {}, same: [], different: [] };

const isPair = (pair: unknown) => isListOf(pair, isText) && (pair as string[]).length === 2;
const isChoices = (one: unknown) =>
  isRecord(one) && isRecord(one.nights) && isListOf(one.same, isPair) && isListOf(one.different, isPair);

export const isChoicesByTable = (stored: unknown): stored is Record<string, SeasonChoices> =>
  isRecord(stored) && Object.values(stored).every(isChoices);
