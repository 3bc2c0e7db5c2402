import { expect, test } from "vitest";
import { announce, everythingStored, openTab } from "../testing/tabs";

async function withTwoTables() {
  const tab = await openTab();
  for (const id of ["a", "b"]) tab.addTable(id.toUpperCase(), { text: id, logo: "" }, id);
  return tab;
}

test("the current table is the one chosen, in every tab, whichever changed last", async () => {
  const [tab, other] = [await withTwoTables(), await openTab()];
  expect(other.currentTable.value?.id).toBe("b");
  tab.chooseTable("a");
  await tab.editTable("b", async () => ({ text: "later" }));
  announce();
  expect([tab, other, await openTab()].map(({ currentTable }) => currentTable.value?.id)).toEqual(["a", "a", "a"]);
});

test("removing the current table can be undone", async () => {
  const tab = await withTwoTables();
  const removed = tab.removeTable("b");
  expect(tab.currentTable.value?.id).toBe("a");
  removed?.undo();
  expect(tab.currentTable.value).toMatchObject({ id: "b", title: "B", value: { text: "b" } });
});

test("quick edits, and another tab's, all take effect", async () => {
  const [tab, other] = [await withTwoTables(), await openTab()];
  const add = (from: typeof tab, more: string) => from.editTable("a", async ({ text }) => ({ text: text + more }));
  await Promise.all([add(tab, "1"), add(tab, "2"), add(other, "3")]);
  expect([...tab.tables.require("a").value.text].sort()).toEqual(["1", "2", "3", "a"]);
});

test("a refused edit holds up no other", async () => {
  const tab = await withTwoTables();
  await expect(tab.editTable("a", () => Promise.reject(new Error("no")))).rejects.toThrow("no");
  await tab.editTable("a", async () => ({ logo: "picture" }));
  expect(tab.tables.require("a").value).toEqual({ text: "a", logo: "picture" });
});

test("an edit can be undone, but not over a later one", async () => {
  const tab = await withTwoTables();
  const first = await tab.editTable("a", async () => ({ text: "one", title: "One" }));
  const second = await tab.editTable("a", async () => ({ text: "two" }));
  expect(first.undo).toThrow("changed again since");
  second.undo();
  first.undo();
  expect(tab.tables.require("a")).toMatchObject({ title: "A", value: { text: "a" } });
});

test("a table's drafts go with it, and come back with it", async () => {
  const tab = await withTwoTables();
  for (const key of ["search.b", "referee.b.hand.4", "search.a", "search.ab"]) tab.draft(key, "").value = "typed";
  const before = everythingStored();
  const removed = tab.removeTable("b");
  const drafts = Object.keys(everythingStored()).filter((key) => key.includes("draft"));
  expect(drafts.sort()).toEqual(["tonkprint.draft.search.a", "tonkprint.draft.search.ab"]);
  removed?.undo();
  expect(everythingStored()).toEqual(before);
});
