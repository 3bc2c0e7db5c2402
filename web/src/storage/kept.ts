/** Single values that survive a reload and are the same in every tab. Reading `value` subscribes, as with a signal. */

import { computed, type ReadonlySignal } from "@preact/signals";
import { isRecord, isSame, parsed } from "./shapes";
import { read, watch, watchKeys, write } from "./store";

export type Kept<Value> = { value: Value; clear(): void };

const DRAFTS = "tonkprint.draft.";
const values = new Map<string, ReadonlySignal<unknown>>();

function kept<Value>(
  key: string,
  understood: (stored: unknown) => Value,
  isUsual: (value: Value) => boolean,
): Kept<Value> {
  const stored = values.get(key) ?? computed(() => parsed(watch(key)));
  values.set(key, stored);
  return {
    get value() {
      return understood(stored.value);
    },
    set value(value) {
      write(key, value === undefined || isUsual(value) ? null : JSON.stringify(value));
    },
    clear: () => write(key, null),
  };
}

/** `undefined` until it is set. */
export function setting<Value>(name: string, isValue: (stored: unknown) => stored is Value): Kept<Value | undefined> {
  return kept(
    `tonkprint.setting.${name}`,
    (stored) => (isValue(stored) ? stored : undefined),
    () => false,
  );
}

/**
 * Something half typed, written at every change. It is `initial` until then, and may be asked for in each render.
 * A draft from another release may lack fields, which `initial` supplies.
 */
export function draft<Value>(key: string, initial: Value): Kept<Value> {
  function understood(stored: unknown): Value {
    if (stored === undefined) return initial;
    if (stored === null || initial === null || initial === undefined) return stored as Value;
    if (typeof stored !== typeof initial || Array.isArray(stored) !== Array.isArray(initial)) return initial;
    const lacksFields = isRecord(initial) && Object.keys(initial).some((field) => !(field in (stored as object)));
    return (lacksFields ? { ...initial, ...stored } : stored) as Value;
  }
  return kept(DRAFTS + key, understood, (value) => isSame(value, initial));
}

/** Every draft whose key starts so. */
export function clearDrafts(prefix: string) {
  for (const key of watchKeys(DRAFTS + prefix)) write(key, null);
}

/** Removes every draft that has this record's id as a part of its key. Gives the way to put them back. */
export function takeDraftsOf(id: string): () => void {
  const keys = watchKeys(DRAFTS).filter((key) => key.slice(DRAFTS.length).split(".").includes(id));
  const taken = keys.map((key) => [key, read(key)] as const);
  for (const key of keys) write(key, null);
  return () => {
    for (const [key, text] of taken) if (read(key) === null) write(key, text);
  };
}

/** Every draft whose key starts so. They must all be of one shape. */
export function changeDrafts<Value>(prefix: string, change: (typed: Value) => Value) {
  for (const key of watchKeys(DRAFTS + prefix)) {
    const typed = parsed(read(key));
    if (typed) write(key, JSON.stringify(change(typed as Value)));
  }
}
