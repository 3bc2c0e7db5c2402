import { fireEvent, render, screen } from "@testing-library/preact";
import { expect, test } from "vitest";
import { NO_HAND } from "../hand/form";
import { Toast } from "../shell/Toast";
import { addNight, nights } from "../storage/nights";
import { isBegun, NEXT, NOTHING_BETWEEN, startEntry, type Typed, typedAt, UNTYPED } from "./entering";

test("counts that were typed can be brought back after a tap begins another line", () => {
  const night = nights.require(
    addNight("Ours", { table: null, rules: "", date: "", players: ["Ray", "Dee"], log: [] }),
  );
  startEntry(night, NEXT, { hand: { ...NO_HAND, who: ["Ray"], counts: { Ray: "12" } } });
  startEntry(night, NEXT, { hand: { ...NO_HAND, who: ["Dee"] } });
  render(<Toast />);
  fireEvent.click(screen.getByRole("button", { name: "Undo" }));
  expect(typedAt(night, NEXT).value?.hand).toMatchObject({ who: ["Ray"], counts: { Ray: "12" } });
});

test.each<Partial<Typed>>([
  { hand: { ...NO_HAND, who: ["Ray"], totals: { Ray: "49" } } },
  { kind: "stake", between: { ...NOTHING_BETWEEN, amount: "50" } },
])("a dealt total or a new stake is a line that was begun: %#", (typed) => {
  expect([isBegun({ ...UNTYPED, ...typed }), isBegun(UNTYPED)]).toEqual([true, false]);
});
