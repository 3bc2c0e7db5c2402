import { fireEvent, render, screen } from "@testing-library/preact";
import { expect, test } from "vitest";
import { Toast } from "../shell/Toast";
import { addTournament, changeTournament, tournaments } from "../storage/tournaments";
import { LastChange } from "./LastChange";

test("Undo says that the change is undone, and not that it is made", async () => {
  const id = addTournament("Ours", "t", "before");
  await changeTournament(id, { id: "c", label: "Table 1 is in." }, async () => ({ text: "after" }));
  render(
    <>
      <LastChange saved={tournaments.require(id)} />
      <Toast />
    </>,
  );
  fireEvent.click(screen.getByRole("button", { name: "Undo" }));
  expect(tournaments.require(id).value.day.text).toBe("before");
  expect(screen.getByText("Undone: Table 1 is in.")).toBeTruthy();
});
