/** Saved records of one kind. Each has its own key, so that two tabs never overwrite each other's. */

import { computed } from "@preact/signals";
import { newId } from "./ids";
import { takeDraftsOf } from "./kept";
import { isRecord, isSame, isText, parsed } from "./shapes";
import { read, watch, watchKeys, write } from "./store";

export type Saved<Value> = { id: string; title: string; changed: number; value: Value };
/** Noted on a change, so that what is half typed can follow it, and follow its Undo. */
export type Renamed = { from: string; to: string };
export type Undoable = { undo(): void };

type Kind<Value> = {
  /** In its keys. */
  key: string;
  /** In messages. */
  noun: string;
  /** The first turns a value of version 1 into one of version 2, and so on. */
  migrations: ((value: never) => unknown)[];
  isValue(value: unknown): value is Value;
};

export class Shelf<Value> {
  readonly version: number;
  private readonly prefix: string;
  private readonly decoded = new Map<string, { text: string | null; saved?: Saved<Value> }>();
  private lastTurn: Promise<unknown> = Promise.resolve();

  /** The most recently changed first. */
  readonly all = computed(() =>
    watchKeys(this.prefix)
      .flatMap((key) => this.get(key.slice(this.prefix.length)) ?? [])
      .sort((one, other) => other.changed - one.changed),
  );

  constructor(private readonly kind: Kind<Value>) {
    this.prefix = `tonkprint.${kind.key}.`;
    this.version = kind.migrations.length + 1;
  }

  /** Nothing for a record from a later release or a damaged one. An old one is stored anew only when it changes. */
  decode(id: string, record: unknown): Saved<Value> | undefined {
    if (!isRecord(record)) return undefined;
    const { version, title, changed } = record;
    if (typeof version !== "number" || !Number.isInteger(version) || version < 1 || version > this.version) return;
    if (!isText(title) || typeof changed !== "number") return undefined;
    try {
      const value = this.kind.migrations.slice(version - 1).reduce((old, step) => step(old as never), record.value);
      return this.kind.isValue(value) ? { id, title, changed, value } : undefined;
    } catch {
      return undefined;
    }
  }

  encode({ title, changed, value }: Saved<Value>) {
    return { version: this.version, title, changed, value };
  }

  /** Redraws whatever asked when the record changes. */
  get(id: string): Saved<Value> | undefined {
    watch(this.prefix + id);
    const text = read(this.prefix + id);
    if (this.decoded.get(id)?.text !== text) this.decoded.set(id, { text, saved: this.decode(id, parsed(text)) });
    return this.decoded.get(id)?.saved;
  }

  /** Throws if it has gone. */
  require(id: string): Saved<Value> {
    const saved = this.get(id);
    if (!saved)
      throw new Error(`this ${this.kind.noun} is no longer on this device; it may have been removed in another tab`);
    return saved;
  }

  /** Even by a record that cannot be read. */
  isTaken(id: string): boolean {
    return read(this.prefix + id) !== null;
  }

  /** Does nothing if the `id` is taken, so that a double tap with one id adds one record. */
  add(title: string, value: Value, id = newId(), changed = Date.now()): string {
    if (!this.isTaken(id)) this.put({ id, title, changed, value });
    void navigator.storage?.persist?.().catch(() => {});
    return id;
  }

  update(id: string, change: (saved: Saved<Value>) => { title?: string; value?: Value }) {
    const saved = this.require(id);
    const { title = saved.title, value = saved.value } = change(saved);
    if (title === saved.title && isSame(value, saved.value)) return;
    this.put({ id, title, value, changed: Math.max(Date.now(), saved.changed + 1) });
  }

  /** For a change that must wait for Python. These take turns, and one starts over if its record changed meanwhile. */
  inTurn<Worked, Result>(
    id: string,
    work: (saved: Saved<Value>) => Promise<Worked>,
    apply: (worked: Worked) => Result,
  ): Promise<Result> {
    const done = this.lastTurn.then(async () => {
      for (;;) {
        const saved = this.require(id);
        const worked = await work(saved);
        if (this.require(id) === saved) return apply(worked);
      }
    });
    this.lastTurn = done.catch(() => {});
    return done;
  }

  /** Its drafts go with it. Gives nothing if it had gone already. */
  remove(id: string): Undoable | undefined {
    const saved = this.get(id);
    if (!saved) return undefined;
    write(this.prefix + id, null);
    const putDraftsBack = takeDraftsOf(id);
    return {
      undo: () => {
        putDraftsBack();
        this.add(saved.title, saved.value, id, saved.changed);
      },
    };
  }

  private put(saved: Saved<Value>) {
    write(this.prefix + saved.id, JSON.stringify(this.encode(saved)));
  }
}
