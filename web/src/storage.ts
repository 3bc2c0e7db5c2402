/** Saved rules and nights. Each has its own key, so that two tabs never overwrite each other's. */

import type { Entry, Night, Table } from "./bridge";
import { Signal } from "./signal";

const VERSION = 1;

export type Saved<Value> = { id: string; title: string; changed: number; value: Value };

/** A change to a log, as much as it takes to undo it. */
export type Splice = { at: number; added: number; removed: Entry[] };
export type KeptNight = Night & { undos?: Splice[] };

/** Whether something is on the screen that the browser would not keep. */
export const isFailing = new Signal(false);
const unsaved = new Map<string, string>();

function read(key: string): string | null {
  try {
    return unsaved.get(key) ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

function write(key: string, text: string | null) {
  try {
    unsaved.delete(key);
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
  } catch {
    if (text !== null) unsaved.set(key, text);
  }
  isFailing.value = unsaved.size > 0;
}

function keys(): string[] {
  try {
    return [...new Set([...Object.keys(localStorage), ...unsaved.keys()])];
  } catch {
    return [...unsaved.keys()];
  }
}

export class Shelf<Value> {
  /** The most recently changed first. */
  readonly all = new Signal<Saved<Value>[]>([]);
  private readonly prefix: string;

  constructor(name: string) {
    this.prefix = `tonkprint.${name}.`;
    this.refresh();
    addEventListener("storage", () => this.refresh());
  }

  /** A record from a later release, or a damaged one, is left where it is. */
  get(id: string): Saved<Value> | undefined {
    try {
      const { version, title, changed, value } = JSON.parse(read(this.prefix + id) ?? "{}");
      return version === VERSION ? { id, title, changed, value } : undefined;
    } catch {
      return undefined;
    }
  }

  put(id: string, title: string, value: Value) {
    write(this.prefix + id, JSON.stringify({ version: VERSION, title, changed: Date.now(), value }));
    this.refresh();
  }

  add(title: string, value: Value): string {
    const id = `${Date.now().toString(36)}${Math.random().toString(36).slice(2, 6)}`;
    this.put(id, title, value);
    void navigator.storage?.persist?.().catch(() => {});
    return id;
  }

  remove(id: string) {
    write(this.prefix + id, null);
    this.refresh();
  }

  private refresh() {
    const ids = keys().flatMap((key) => (key.startsWith(this.prefix) ? [key.slice(this.prefix.length)] : []));
    this.all.value = ids.flatMap((id) => this.get(id) ?? []).sort((one, other) => other.changed - one.changed);
  }
}

export const tables = new Shelf<Table>("rules");
export const nights = new Shelf<KeptNight>("night");
