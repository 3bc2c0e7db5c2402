import type { Table } from "../python/bridge";
import { call } from "../python/runner";
import { editTable } from "../storage/tables";

export type Edit = (change: (table: Table) => Promise<string>, logo?: string) => Promise<unknown>;

export function editorOf(id: string): Edit {
  return (change, logo) =>
    editTable(id, "Changed the rules", async (before) => {
      const table = { text: await change(before), logo: logo ?? before.logo };
      return { ...table, title: (await call("tables.describe", table).catch(() => undefined))?.title };
    });
}
