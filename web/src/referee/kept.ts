/** Where the referee's half-asked questions are kept. */

export const questionsAt = (table: string | null | undefined) => `referee.${table ?? ""}`;

/** `among` is tonight's id, or else how many play. */
export const handAmong = (questions: string, among: string | number) => `${questions}.hand.${among}`;
