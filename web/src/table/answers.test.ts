import { expect, test, vi } from "vitest";
import { call } from "../python/runner";
import { addTable, tables } from "../storage/tables";
import { answersFor, deleteTable, give, settle, troubleWith } from "./answers";

vi.mock("../python/runner");

const from = { screen: "details" } as const;
const appending = async (_: string, text: string, control: string, value: string) => ({
  text: `${text}${control}: ${value}\n`,
  title: "Ours",
  trouble: null,
});

test("each answer goes into the latest text, and only the last of one control", async () => {
  vi.mocked(call).mockImplementation(appending as never);
  const table = addTable("Ours", { text: "", logo: "" });
  for (const value of ["O", "Ou", "Ours"]) give({ table, control: "title", value, from });
  give({ table, control: "date", value: "May", from });
  await settle();
  expect(tables.require(table).value.text).toBe("title: Ours\ndate: May\n");
  expect(answersFor(table)).toEqual([]);
});

test("one that is refused stays as it was typed, with the reason", async () => {
  vi.mocked(call).mockRejectedValue({ message: "too long" });
  const table = addTable("Ours", { text: "", logo: "" });
  give({ table, control: "title", value: "Oursss", from });
  await settle();
  expect([answersFor(table)[0]?.value, troubleWith(table, "title")?.explanation]).toEqual(["Oursss", "too long"]);
  expect(tables.require(table).value.text).toBe("");
});

test.each([
  [false, "title: Ours\n"],
  [true, ""],
])("only what is typed waits for a pause: %s", async (isTyped, atOnce) => {
  vi.useFakeTimers();
  vi.mocked(call).mockImplementation(appending as never);
  const table = addTable("Ours", { text: "", logo: "" });
  give({ table, control: "title", value: "Ours", from }, { isTyped });
  await vi.advanceTimersByTimeAsync(0);
  expect(tables.require(table).value.text).toBe(atOnce);
  await vi.runAllTimersAsync();
  expect(tables.require(table).value.text).toBe("title: Ours\n");
});

test("a deleted table's answers wait no longer, unless it comes back", () => {
  const table = addTable("Ours", { text: "", logo: "" });
  give({ table, control: "title", value: "Oursss", from });
  const removed = deleteTable(table);
  expect(answersFor(table)).toEqual([]);
  removed?.undo();
  expect(answersFor(table)).toMatchObject([{ control: "title", value: "Oursss" }]);
});
