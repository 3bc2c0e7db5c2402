import { act, fireEvent, render, screen } from "@testing-library/preact";
import { expect, test } from "vitest";
import { announce, everythingStored, openTab } from "../testing/tabs";
import { clearDrafts, draft } from "./kept";

function Note() {
  const note = draft("note", "");
  return <input value={note.value} onInput={(event) => Object.assign(note, { value: event.currentTarget.value })} />;
}

test("a draft is stored at each keystroke, and follows another tab", async () => {
  render(<Note />);
  const box = screen.getByRole<HTMLInputElement>("textbox");
  fireEvent.input(box, { target: { value: "No peek" } });
  const theirs = (await openTab()).draft("note", "");
  expect(theirs.value).toBe("No peek");
  theirs.value = "No peeking";
  await act(() => void announce());
  expect(box.value).toBe("No peeking");
});

test("an untouched draft follows its initial value, and takes no room", () => {
  draft("title", "Old").value = "Typed";
  expect(draft("title", "New").value).toBe("Typed");
  draft("title", "New").value = "New";
  expect([draft("title", "Newer").value, everythingStored()]).toEqual(["Newer", {}]);
});

test("a draft from another release gains the fields that it lacks, and one of another kind is passed over", () => {
  draft("form", {}).value = { who: "Ray" };
  expect(draft("form", { who: "", counts: [] }).value).toEqual({ who: "Ray", counts: [] });
  expect(draft("form", ["a"]).value).toEqual(["a"]);
});

test("drafts are cleared by the start of their keys", () => {
  for (const key of ["night/1/who", "night/1/how", "night/2/who"]) draft(key, "").value = "typed";
  clearDrafts("night/1/");
  expect(Object.keys(everythingStored())).toEqual(["tonkprint.draft.night/2/who"]);
});

test("the paper size is remembered", async () => {
  (await openTab()).settings.paper.value = "a4";
  expect((await openTab()).settings.paper.value).toBe("a4");
});
