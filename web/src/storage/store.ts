/** The browser's storage, as text by key. What it refuses is held in memory, and offered to it again. */

import { batch, type Signal, signal } from "@preact/signals";

/** The key of what can be worked out again, which gives way when room is short. */
export const SPARE = "tonkprint.answers";

/** Whether something is on the screen that the browser would not keep. */
export const storageIsFailing = signal(false);

/** `over` is what the browser held at the time, so that another tab's later work is never written over. */
const unsaved = new Map<string, { text: string | null; over: string | null }>();
const watched = new Map<string, Signal<string | null>>();
const keyList = signal(listKeys());

function attempt<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

const stored = (key: string) => attempt(() => localStorage.getItem(key)) ?? null;

function store(key: string, text: string | null): boolean {
  const work = () => {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    return true;
  };
  if (attempt(work)) return true;
  attempt(() => localStorage.removeItem(SPARE));
  return attempt(work) ?? false;
}

function listKeys(): string {
  return JSON.stringify([...new Set([...(attempt(() => Object.keys(localStorage)) ?? []), ...unsaved.keys()])].sort());
}

function refresh(keys: Iterable<string>) {
  batch(() => {
    for (const key of keys) {
      const text = watched.get(key);
      if (text) text.value = read(key);
    }
    keyList.value = listKeys();
    storageIsFailing.value = unsaved.size > 0;
  });
}

/** As it is this instant, even if another tab's change has not been announced yet. */
export function read(key: string): string | null {
  const held = unsaved.get(key);
  return held ? held.text : stored(key);
}

/** Like `read`, and redraws whatever asked when it changes. */
export function watch(key: string): string | null {
  const text = watched.get(key) ?? signal(read(key));
  watched.set(key, text);
  return text.value;
}

export function watchKeys(prefix: string): string[] {
  return (JSON.parse(keyList.value) as string[]).filter((key) => key.startsWith(prefix));
}

/** `null` removes it. */
export function write(key: string, text: string | null) {
  unsaved.set(key, { text, over: unsaved.has(key) ? (unsaved.get(key)?.over ?? null) : stored(key) });
  if (text === null) store(key, null);
  for (const [waiting, held] of unsaved) {
    const now = stored(waiting);
    if (now === held.text || (now === held.over && store(waiting, held.text))) unsaved.delete(waiting);
  }
  refresh([key]);
}

export function writeSpare(text: string) {
  attempt(() => localStorage.setItem(SPARE, text));
}

addEventListener("storage", ({ key }) => refresh(key ? [key] : watched.keys()));
// A tab that was asleep is told of nothing that happened meanwhile.
addEventListener("pageshow", () => refresh(watched.keys()));
document.addEventListener("visibilitychange", () => refresh(watched.keys()));
