/** A message that is being read, and what the host has said of it. It is the host's own table, or another to agree with. */

import type { HostSays } from "../python/bridge";
import { draft } from "../storage/kept";

export type Whose = "ours" | "theirs";
const UNDECIDED: HostSays = { chosen: {}, struck: [], kept: {} };

export const messageOf = (whose: Whose) => draft(`message.${whose}.text`, "");
export const decisionsOn = (whose: Whose) => draft(`message.${whose}.says`, UNDECIDED);

/** What was decided goes by positions in the message, so it does not outlast an edit. */
export function typeMessage(whose: Whose, text: string) {
  messageOf(whose).value = text;
  decisionsOn(whose).clear();
}

export function without<Value>(record: Record<string, Value>, key: string): Record<string, Value> {
  const { [key]: _, ...others } = record;
  return others;
}
