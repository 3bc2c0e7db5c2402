import { beforeEach, expect, test } from "vitest";
import STORED from "../testing/stored-by-0.2.0.json";
import { everythingStored, openTab } from "../testing/tabs";

const recordsOf = (prefix: string) =>
  Object.entries(STORED)
    .filter(([key]) => key.startsWith(prefix))
    .map(([key, text]) => ({ id: key.slice(prefix.length), ...JSON.parse(text) }));
const PLAYED = recordsOf("tonkprint.night.").find(({ title }) => title === "Quarters");

beforeEach(() => {
  for (const [key, text] of Object.entries(STORED)) localStorage.setItem(key, text);
});

test("what 0.2.0 stored opens whole, and is not rewritten by being read", async () => {
  const { tables, nights, asWritten } = await openTab();
  expect([tables.all.value.length, nights.all.value.length]).toEqual([2, 2]);
  for (const { version, ...table } of recordsOf("tonkprint.rules.")) expect(tables.get(table.id)).toEqual(table);
  for (const { id, value } of recordsOf("tonkprint.night.")) {
    const { undos, ...night } = value;
    expect(asWritten(nights.require(id).value)).toEqual(night);
  }
  expect(everythingStored()).toMatchObject(STORED);
});

test("the table that 0.2.0 used stays current when another changes", async () => {
  const tab = await openTab();
  await tab.editTable(tab.tables.all.value[1]?.id ?? "", async () => ({ text: "changed" }));
  expect((await openTab()).currentTable.value?.title).toBe("Quarters");
});

test("its undos still walk back through the night", async () => {
  const { nights, lastChange, undoChange, asWritten } = await openTab();
  const [ray, dee, pat, wash] = [{ drop: "Ray" }, { drop: "Dee" }, { tonk_out: "Pat" }, { wash: "yes" }];
  const night = () => nights.require(PLAYED.id).value;
  const undo = () => [undoChange(PLAYED.id, lastChange(night())?.id ?? "")?.label, asWritten(night()).log];
  expect([undo(), undo(), undo(), undo(), undo(), undo()]).toEqual([
    ["Added an entry", [dee, wash]],
    ["Removed an entry", [dee, pat, wash]],
    ["Corrected an entry", [ray, pat, wash]],
    ["Added an entry", [ray, pat]],
    ["Added an entry", [ray]],
    ["Added an entry", []],
  ]);
});

test("two tabs give an old night's entries the same ids", async () => {
  expect((await openTab()).nights.get(PLAYED.id)).toEqual((await openTab()).nights.get(PLAYED.id));
});

test.each([
  JSON.stringify({ ...PLAYED, version: 99 }),
  JSON.stringify({ ...PLAYED, value: { ...PLAYED.value, log: 3 } }),
  JSON.stringify({ ...PLAYED, value: null }),
  '{"version": 1, "tit',
  "null",
])("a later or damaged record is left alone: %#", async (text) => {
  for (const kind of ["night", "rules"]) localStorage.setItem(`tonkprint.${kind}.odd`, text);
  const { nights, tables, addNight, removeTable } = await openTab();
  addNight("New", { ...PLAYED.value, table: null }, "odd");
  nights.remove("odd");
  removeTable("odd");
  expect([tables.all.value.length, nights.all.value.length]).toEqual([2, 2]);
  expect(everythingStored()).toMatchObject({ "tonkprint.night.odd": text, "tonkprint.rules.odd": text });
});
