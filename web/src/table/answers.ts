/**
 * Answers on their way into a table. Each is stored at the keystroke, and stays stored until Python has put it in the
 * table's text. So none is lost to a reload, and one that is refused waits with its reason.
 */

import { signal } from "@preact/signals";
import type { Route } from "../navigation/routes";
import type { Json, Trouble } from "../python/bridge";
import { faultOf } from "../python/faults";
import { call } from "../python/runner";
import { tell } from "../shell/Toast";
import { draft } from "../storage/kept";
import { isSame } from "../storage/shapes";
import type { Undoable } from "../storage/shelf";
import { editTable, removeTable, tables } from "../storage/tables";

export type Answer = {
  table: string;
  control: string;
  value: Json;
  /** The screen that asked. */
  from: Route;
  /** For one that removes something: what to say, beside Undo. */
  undoable?: string;
  /** What the control showed until then, which may never have reached the table. Undo gives it again. */
  before?: Json;
};

const PAUSE = 250; // ms of no typing
const waiting = draft<Record<string, Answer>>("answers", {});
const troubles = signal<Record<string, Trouble | undefined>>({});
const keyOf = ({ table, control }: Pick<Answer, "table" | "control">) => `${table} ${control}`;
let timer: ReturnType<typeof setTimeout> | undefined;
let lastRound: Promise<void> = Promise.resolve();

export const waitingAnswer = (table: string, control: string) => waiting.value[keyOf({ table, control })];

export function troubleWith(table: string, control: string): Trouble | undefined {
  return waitingAnswer(table, control) && troubles.value[keyOf({ table, control })];
}

export const answersFor = (table: string) => Object.values(waiting.value).filter((answer) => answer.table === table);

/** One that `isTyped` waits for a pause, since the next keystroke would replace it. */
export function give(answer: Answer, { isTyped = false } = {}) {
  waiting.value = { ...waiting.value, [keyOf(answer)]: answer };
  clearTimeout(timer);
  timer = setTimeout(settle, isTyped ? PAUSE : 0);
}

export function withdraw(table: string, control: string) {
  const { [keyOf({ table, control })]: _, ...others } = waiting.value;
  waiting.value = others;
  troubles.value = { ...troubles.value, [keyOf({ table, control })]: undefined };
}

/** With its answers that are still waiting. */
export function deleteTable(id: string): Undoable | undefined {
  const [removed, unanswered] = [removeTable(id), answersFor(id)];
  if (!removed) return undefined;
  for (const { control } of unanswered) withdraw(id, control);
  return {
    undo() {
      removed.undo();
      for (const answer of unanswered) give(answer);
    },
  };
}

async function apply(answer: Answer): Promise<Trouble | null> {
  let trouble: Trouble | null = null;
  try {
    const { undo } = await editTable(answer.table, async ({ text }) => {
      const changed = await call("changing.answer", text, answer.control, answer.value);
      trouble = changed.trouble;
      return { text: changed.text, title: changed.title };
    });
    const { undoable, before, ...asked } = answer;
    if (undoable && !trouble) tell(undoable, before === undefined ? undo : () => give({ ...asked, value: before }));
    return trouble;
  } catch (error) {
    return { explanation: faultOf(error).message, fixes: [] };
  }
}

/** Resolves when every answer so far is in its table, or has been refused. */
export function settle(): Promise<void> {
  lastRound = lastRound.then(async () => {
    for (const key of Object.keys(waiting.value)) {
      const answer = waiting.value[key];
      if (!answer || !tables.get(answer.table)) continue;
      const trouble = await apply(answer);
      if (!isSame(waiting.value[key], answer)) continue;
      if (trouble) troubles.value = { ...troubles.value, [key]: trouble };
      else withdraw(answer.table, answer.control);
    }
  });
  return lastRound;
}
