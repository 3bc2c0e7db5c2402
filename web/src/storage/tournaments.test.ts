import { beforeEach, expect, test } from "vitest";
import { openTab, type Tab } from "../testing/tabs";

let tab: Tab;
const day = () => tab.tournaments.require("t").value.day;
const append = (id: string, on = tab) =>
  on.changeTournament("t", { id, label: id }, async ({ text }) => ({ text: text + id }));

beforeEach(async () => {
  tab = await openTab();
  tab.addTournament("Club", "table", "day:", "t");
});

test("two tabs' slips both count, and a double tap counts once", async () => {
  await Promise.all([append("a"), append("a"), append("b", await openTab())]);
  expect([...day().text.slice(4)].sort()).toEqual(["a", "b"]);
});

test("Undo takes back the last change once, and leaves who is checked in", async () => {
  await append("a");
  await append("b");
  tab.checkIn("t", ["Ada"], true);
  expect(() => tab.undoTournament("t", "a")).toThrow("undo that first");
  tab.undoTournament("t", "b");
  tab.undoTournament("t", "b");
  expect([day().text, tab.tournaments.require("t").value.checkedIn]).toEqual(["day:a", ["Ada"]]);
});

test("the changed papers are those since the last printing", () => {
  const twice = tab.reseatedDay(tab.reseatedDay(day(), "one", []), "two", []);
  expect(twice.onPaper).toBe("day:");
  expect(tab.reseatedDay({ ...twice, isPrinted: true }, "three", []).onPaper).toBe("two");
});

test("a backup brings it back once, and beside one that has gone on since", async () => {
  const backup = tab.backupText();
  expect(tab.restore(backup)).toMatchObject({ tournaments: 0 });
  await append("a");
  expect([tab.restore(backup).tournaments, tab.restore(backup).tournaments]).toEqual([1, 0]);
  expect(tab.tournaments.all.value.map(({ value }) => value.day.text).sort()).toEqual(["day:", "day:a"]);
});

test("a backup from before there were tournaments is restored", () => {
  const { tournaments: _, ...older } = JSON.parse(tab.backupText());
  expect(tab.restore(JSON.stringify(older)).tournaments).toBe(0);
});
