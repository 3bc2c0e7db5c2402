import { beforeEach, expect, test } from "vitest";
import { announce, openTab, type Tab } from "../testing/tabs";
import type { Step } from "./night-steps";

const NIGHT = { table: "t", rules: "title: Ours\n", date: "May 1", players: ["Ray", "Dee"], log: [] };
const append = (id: string): Step => ({ do: "append", id, entry: id });

let tab: Tab;
const change = (id: string, ...steps: Step[]) => tab.changeNight("n", { id, label: `did ${id}`, steps });
const night = (from = tab) => from.nights.require("n").value;
const entries = (from = tab) => from.asWritten(night(from)).log;

beforeEach(async () => {
  tab = await openTab();
  tab.addNight("Ours", NIGHT, "n");
  change("first", append("a"), append("b"), append("c"));
});

test.each<[Step, string[]]>([
  [append("d"), ["a", "b", "c", "d"]],
  [{ do: "insert", id: "d", entry: "d", before: "a" }, ["d", "a", "b", "c"]],
  [{ do: "replace", id: "b", entry: "B" }, ["a", "B", "c"]],
  [{ do: "remove", id: "b" }, ["a", "c"]],
  [{ do: "remove", id: "c" }, ["a", "b"]],
])("%j is done once, and undone once, even after a reload", async (step, after) => {
  const before = night();
  change("x", step);
  change("x", step);
  tab = await openTab();
  expect(entries()).toEqual(after);
  expect(tab.lastChange(night())?.id).toBe("x");
  expect([tab.undoChange("n", "x")?.label, tab.undoChange("n", "x")]).toEqual(["did x", undefined]);
  expect(night()).toEqual(before);
});

test("a rename is one change", () => {
  const before = night();
  change("x", { do: "set", front: { players: ["Al", "Dee"] } }, { do: "replace", id: "a", entry: { out: "Al" } });
  expect([night().players, entries()]).toEqual([
    ["Al", "Dee"],
    [{ out: "Al" }, "b", "c"],
  ]);
  tab.undoChange("n", "x");
  expect(night()).toEqual(before);
});

test("any run of changes undoes to where it began", () => {
  let seed = 1;
  const below = (limit: number) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  const past = [];
  for (let turn = 0; turn < 45; turn++) {
    const ids = night().log.map(({ id }) => id);
    const [target = "", id] = [ids[below(ids.length)], `new${turn}`];
    const kinds: Step[] = [
      { do: "insert", id, entry: id, before: target },
      { do: "replace", id: target, entry: id },
      { do: "remove", id: target },
    ];
    past.unshift({ id, before: night() });
    change(
      id,
      kinds[below(3)] as Step,
      append(`end${turn}`),
      { do: "remove", id: `end${turn}` },
      append(`last${turn}`),
    );
  }
  for (const { id, before } of past) {
    tab.undoChange("n", id);
    expect(night()).toEqual(before);
  }
});

test("a change to an entry that has gone does nothing at all", () => {
  expect(() => change("x", append("d"), { do: "replace", id: "gone", entry: "" })).toThrow("no longer on the pad");
  expect(entries()).toEqual(["a", "b", "c"]);
});

test("only the last change can be undone", () => {
  change("x", append("d"));
  expect(() => tab.undoChange("n", "first")).toThrow("something else has been done since");
});

test("a form left open in a second tab hits its own entry, and loses none of the first tab's", async () => {
  const other = await openTab();
  expect(other.nights.all.value[0]?.value.log).toHaveLength(3);
  change("x", { do: "remove", id: "a" }, append("d"));
  other.changeNight("n", { id: "y", label: "", steps: [{ do: "replace", id: "b", entry: "B" }] });
  announce();
  expect(tab.nights.all.value[0]?.value.log.map(({ entry }) => entry)).toEqual(["B", "c", "d"]);
});

test("steps are worked out again if the night changed meanwhile", async () => {
  const seen: number[] = [];
  await tab.changeNightWith("n", async ({ log }) => {
    if (seen.push(log.length) === 1) change("meanwhile", append("d"));
    return { id: "x", label: "", steps: log.map(({ id }) => ({ do: "replace", id, entry: id.toUpperCase() })) };
  });
  expect([seen, entries()]).toEqual([
    [3, 4],
    ["A", "B", "C", "D"],
  ]);
});

test("a removed night can be brought back, and until then says that it has gone", () => {
  const before = tab.nights.all.value;
  const removed = tab.nights.remove("n");
  expect([tab.nights.all.value, tab.nights.remove("n")]).toEqual([[], undefined]);
  expect(() => change("x", append("d"))).toThrow("no longer on this device");
  removed?.undo();
  expect(tab.nights.all.value).toEqual(before);
});

test("a night begun twice with one id is begun once", () => {
  tab.addNight("Ours", NIGHT, "n");
  expect([tab.nights.all.value.length, entries().length]).toEqual([1, 3]);
});
