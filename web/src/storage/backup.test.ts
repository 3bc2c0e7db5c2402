import { beforeEach, expect, test } from "vitest";
import { everythingStored, openTab, type Tab } from "../testing/tabs";

let tab: Tab;
let backup: string;
const add = (id: string) => tab.changeNight("n", { id, label: id, steps: [{ do: "append", id, entry: id }] });
const logs = () => tab.nights.all.value.map(({ value }) => tab.asWritten(value).log.join("")).sort();

beforeEach(async () => {
  tab = await openTab();
  tab.addTable("Ours", { text: "ours", logo: "data:," }, "t");
  tab.addNight("Ours", { table: "t", rules: "ours", date: "May 1", players: ["Ray", "Dee"], log: ["a"] }, "n");
  add("b");
  tab.settings.paper.value = "a4";
  backup = tab.backupText();
});

async function newDevice() {
  localStorage.clear();
  tab = await openTab();
}

test("a new device gets everything, once", async () => {
  const before = everythingStored();
  await newDevice();
  expect(tab.restore(backup)).toEqual({ tables: 1, nights: 1, tournaments: 0 });
  expect(tab.restore(backup)).toEqual({ tables: 0, nights: 0, tournaments: 0 });
  expect(everythingStored()).toEqual(before);
});

test("an older backup takes no hand away, and a newer one adds its hands", async () => {
  add("c");
  const newer = tab.backupText();
  tab.restore(backup);
  expect(logs()).toEqual(["abc"]);
  await newDevice();
  tab.restore(backup);
  tab.restore(newer);
  expect(logs()).toEqual(["abc"]);
});

test("where the two disagree both are kept, and this device's choices stand", async () => {
  tab.undoChange("n", "b");
  add("c");
  await tab.editTable("t", async () => ({ text: "changed" }));
  tab.settings.paper.value = "letter";
  tab.restore(backup);
  tab.restore(backup);
  expect([logs(), tab.tables.all.value.map(({ value }) => value.text)]).toEqual([
    ["ab", "ac"],
    ["changed", "ours"],
  ]);
  expect([tab.currentTable.value?.value.text, tab.settings.paper.value]).toEqual(["changed", "letter"]);
});

test("nights join the same table under another id", async () => {
  await newDevice();
  tab.addTable("Ours", { text: "ours", logo: "data:," }, "scanned");
  tab.restore(backup);
  expect([tab.tables.all.value.length, tab.nights.require("n").value.table]).toEqual([1, "scanned"]);
});

test("a record that this release cannot read is not written over", async () => {
  await newDevice();
  localStorage.setItem("tonkprint.night.n", '{"version": 99}');
  tab.restore(backup);
  expect([localStorage.getItem("tonkprint.night.n"), logs()]).toEqual(['{"version": 99}', ["ab"]]);
});

test.each<[string, (text: string) => string]>([
  ["isn’t a tonkprint backup", () => "title: Ours"],
  ["isn’t a tonkprint backup", () => '{"tables": []}'],
  ["isn’t a tonkprint backup", () => ""],
  ["damaged or cut short", (text) => text.slice(0, -40)],
  ["damaged or cut short", (text) => text.replace('"players"', '"plaYers"')],
  ["newer tonkprint", (text) => text.replace('"version": 1', '"version": 2')],
  ["newer tonkprint", (text) => JSON.stringify({ ...JSON.parse(text), nights: [{ id: "n", version: 99 }] })],
])("a file is refused whole: %s", async (message, spoil) => {
  await newDevice();
  expect(() => tab.restore(spoil(backup))).toThrow(message);
  expect(everythingStored()).toEqual({});
});

test("a season's choices come back beside this device's own, under the id that their table has here", async () => {
  const theirs = { nights: { n: false }, same: [], different: [] };
  const ours = { nights: { m: true }, same: [], different: [] };
  tab.settings.seasons.value = { t: theirs };
  backup = tab.backupText();
  await newDevice();
  tab.addTable("Ours", { text: "ours", logo: "data:," }, "twin");
  tab.settings.seasons.value = { other: ours };
  tab.restore(backup);
  expect(tab.settings.seasons.value).toEqual({ twin: theirs, other: ours });
});
