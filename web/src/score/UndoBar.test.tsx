import { fireEvent, render, screen } from "@testing-library/preact";
import { expect, test } from "vitest";
import { Toast } from "../shell/Toast";
import { addNight, asWritten, nights } from "../storage/nights";
import { NEXT, put } from "./entering";
import { UndoBar } from "./UndoBar";

test("a double tap adds one line, and a double tap on Undo takes back one and says which", () => {
  const id = addNight("Ours", { table: null, rules: "", date: "", players: ["Ray", "Dee"], log: [] });
  for (const out of ["Ray", "Dee", "Dee"])
    put(nights.require(id), NEXT, { out }, { id: out, label: `${out} goes out.` });
  const Shown = () => <UndoBar night={nights.require(id)} />;
  render(
    <>
      <Shown />
      <Toast />
    </>,
  );
  const undo = screen.getByRole("button", { name: "Undo" });
  fireEvent.click(undo);
  fireEvent.click(undo);
  expect(asWritten(nights.require(id).value).log).toEqual([{ out: "Ray" }]);
  expect(screen.getByText("Undone: Dee goes out.")).toBeTruthy();
});
