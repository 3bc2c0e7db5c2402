import type { Table } from "../bridge";
import { call } from "../python";
import { tables } from "../storage";

export type Edit = (change: (table: Table) => Promise<string>, logo?: string) => Promise<void>;

let last: Promise<unknown> = Promise.resolve();

/** Edits take turns, each on the latest text, so that a quick second one cannot undo the first. */
export function editorOf(id: string): Edit {
  async function apply(change: (table: Table) => Promise<string>, logo?: string) {
    const saved = tables.get(id);
    if (!saved) throw new Error("these rules were deleted in another tab; choose other rules");
    const table = { text: await change(saved.value), logo: logo ?? saved.value.logo };
    const described = await call("tables.describe", table).catch(() => undefined);
    tables.put(id, described?.title ?? saved.title, table);
  }
  return (change, logo) => {
    const done = last.then(() => apply(change, logo));
    last = done.catch(() => {});
    return done;
  };
}
