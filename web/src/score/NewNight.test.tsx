import { fireEvent, render, screen } from "@testing-library/preact";
import { expect, test } from "vitest";
import { draft } from "../storage/kept";
import { NewNight } from "./NewNight";

test("a name that is removed by mistake goes back to its seat", () => {
  const seats = draft<string[] | null>("seats.", null);
  seats.value = ["Ray", "Dee", "Pat"];
  render(<NewNight />);
  fireEvent.click(screen.getByRole("button", { name: "Remove Dee" }));
  expect(seats.value).not.toContain("Dee");
  fireEvent.click(screen.getByRole("button", { name: "Undo" }));
  expect(seats.value?.filter(Boolean)).toEqual(["Ray", "Dee", "Pat"]);
});
