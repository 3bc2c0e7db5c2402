/** The saved tables, and which of them is the current one. */

import { batch, computed } from "@preact/signals";
import { settings } from "./settings";
import { isRecord, isSame, isText } from "./shapes";
import { type Saved, Shelf, type Undoable } from "./shelf";

/** The text of a rules file, and a logo as a data address or empty. */
export type StoredTable = { text: string; logo: string };

export const tables = new Shelf<StoredTable>({
  key: "rules",
  noun: "table",
  migrations: [],
  isValue: (value): value is StoredTable => isRecord(value) && isText(value.text) && isText(value.logo),
});

/** `undefined` only while there is no table. */
export const currentTable = computed<Saved<StoredTable> | undefined>(
  () => tables.get(settings.table.value ?? "") ?? tables.all.value[0],
);

export function chooseTable(id: string) {
  settings.table.value = tables.require(id).id;
}

/** Until one is chosen, the table changed last stands in. This makes it the choice, before anything else changes. */
function pinCurrent() {
  if (settings.table.value !== currentTable.value?.id) settings.table.value = currentTable.value?.id;
}

pinCurrent();

/** It becomes the current table. */
export function addTable(title: string, table: StoredTable, id?: string): string {
  return batch(() => {
    const added = tables.add(title, table, id);
    chooseTable(added);
    return added;
  });
}

export function removeTable(id: string): Undoable | undefined {
  const wasCurrent = currentTable.value?.id === id;
  const removed = tables.remove(id);
  if (!removed) return undefined;
  pinCurrent();
  return {
    undo() {
      removed.undo();
      if (wasCurrent) chooseTable(id);
    },
  };
}

type Edited = Partial<StoredTable> & { title?: string };

/** `edit` gets the latest text, even after a quick earlier edit or another tab's, and gives what is to change. */
export function editTable(id: string, edit: (table: StoredTable) => Promise<Edited>): Promise<Undoable> {
  return tables.inTurn(
    id,
    (saved) => edit(saved.value),
    (edited) => {
      const before = tables.require(id);
      const value = { text: edited.text ?? before.value.text, logo: edited.logo ?? before.value.logo };
      tables.update(id, () => ({ title: edited.title, value }));
      const undo = () =>
        tables.update(id, (now) => {
          if (isSame(now.value, value) || isSame(now.value, before.value)) return before;
          throw new Error("these rules have been changed again since, so that can’t be undone");
        });
      return { undo };
    },
  );
}
