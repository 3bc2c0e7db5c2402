import { fireEvent, render, screen } from "@testing-library/preact";
import { useState } from "preact/hooks";
import { expect, test } from "vitest";
import type { HandAsks } from "../python/bridge";
import { NO_HAND } from "./form";
import { useNumbers } from "./Numbers";

const asked = { counts: ["Ray", "Dee"], totals: [], result: null, all_spreads: null } as unknown as HandAsks;

function Counting({ counts = {} }) {
  const [form, setForm] = useState({ ...NO_HAND, counts });
  const { tiles, pad } = useNumbers({ form, asked, set: (change) => setForm({ ...form, ...change }) });
  return (
    <>
      {tiles}
      {pad}
    </>
  );
}

function press(...keys: string[]) {
  for (const name of keys) fireEvent.click(screen.getByRole("button", { name }));
}
const typed = () => screen.getAllByRole<HTMLInputElement>("textbox").map(({ value }) => value);

test("a count over ten is tapped digit by digit, and the pad goes when the last is done", () => {
  render(<Counting />);
  expect(typed()).toEqual(["", ""]);
  press("1", "1", "Next", "0", "7", "9", "Erase", "Done");
  expect(typed()).toEqual(["11", "7"]);
  expect(screen.queryByRole("button")).toBeNull();
});

test("a count that is tapped again is typed over", () => {
  render(<Counting counts={{ Ray: "18", Dee: "4" }} />);
  fireEvent.click(screen.getByLabelText("Ray’s count"));
  press("2", "0");
  expect(typed()).toEqual(["20", "4"]);
});
