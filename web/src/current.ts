/** The rules in use: those changed or chosen last. */

import type { Table } from "./bridge";
import { useSignal } from "./signal";
import { type Saved, tables } from "./storage";

const CLASSIC: Saved<Table> = {
  id: "",
  title: "Classic Tonk",
  changed: 0,
  value: { text: "title: Classic Tonk\n", logo: "" },
};

export function useTable(): Saved<Table> {
  return useSignal(tables.all)[0] ?? CLASSIC;
}
