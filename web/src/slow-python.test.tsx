/** What a player does while Python is still working. */

import { act, fireEvent, render, renderHook, screen } from "@testing-library/preact";
import { beforeEach, expect, test, vi } from "vitest";
import { Compare } from "./agree/Compare";
import { NO_HAND } from "./hand/form";
import { OwnAmounts } from "./hand/OwnAmounts";
import { go, route } from "./navigation/history";
import { useFitted } from "./print/documents";
import type { DayView, HandAsks, HandForm } from "./python/bridge";
import { call, stop } from "./python/runner";
import { HandEntry } from "./score/HandEntry";
import { addTable, tables } from "./storage/tables";
import { addTournament, checkIn, tournaments } from "./storage/tournaments";
import { CheckIn } from "./tournament/CheckIn";
import { finalDraft, slipDraft } from "./tournament/drafts";
import { FinalTable } from "./tournament/FinalTable";
import { Renaming } from "./tournament/Renaming";

vi.mock("./python/runner", async (real) => ({ ...(await real<object>()), call: vi.fn(), stop: vi.fn() }));

type Waiting = { name: string; values: unknown[]; resolve: (value: unknown) => void };
let waiting: Waiting[];

beforeEach(() => {
  waiting = [];
  const slowly = (name: string, ...values: unknown[]) =>
    new Promise((resolve) => waiting.push({ name, values, resolve }));
  vi.mocked(call).mockImplementation(slowly as never);
});

/** Answers every call of this name, and those that the answers lead to. */
async function answer(name: string, reply: (...values: never[]) => unknown) {
  for (;;) {
    await act(() => new Promise<void>((done) => setTimeout(done)));
    const due = waiting.filter((one) => one.name === name);
    if (!due.length) return;
    waiting = waiting.filter((one) => one.name !== name);
    for (const { values, resolve } of due) resolve(reply(...(values as never[])));
  }
}

const button = (name: string) => screen.getByRole<HTMLButtonElement>("button", { name });
const ASKED = {
  ...{ seated: ["Ray", "Dee"], ways: [], other_ways: [], counts: [], totals: [], winner_among: [] },
  ...{ units: [], suggestion: null, result: null },
} as unknown as HandAsks;

test("amounts that were suggested for another winner are not saved", async () => {
  const asks = (_: unknown, { who, scores }: HandForm) =>
    scores
      ? { ...ASKED, result: { verdict: "Done." }, entry: scores }
      : { ...ASKED, suggestion: { [who.join()]: "2" } };
  const save = vi.fn();
  const before = { rules: "", date: "", players: [], log: [] };
  const wonBy = (name: string) => (
    <HandEntry
      before={before}
      isFix={false}
      save={save}
      set={() => {}}
      form={{ ...NO_HAND, way: "out", who: [name] }}
    />
  );
  const { rerender } = render(wonBy("Ray"));
  await answer("hand_form.asks", asks);
  rerender(wonBy("Dee"));
  fireEvent.click(button("Add to the score"));
  await answer("hand_form.asks", asks);
  expect(save.mock.calls).toEqual([[{ Dee: "2" }, "Done."]]);
});

test("a unit that is chosen while the amounts are worked out stays chosen", async () => {
  let form: HandForm = { ...NO_HAND, way: "out", who: ["Ray"] };
  const units = [
    { label: "Cents", value: "¢" },
    { label: "Dollars", value: "$" },
  ];
  render(
    <OwnAmounts
      form={form}
      asked={{ ...ASKED, units, is_money: true }}
      set={(change) => (form = { ...form, ...change })}
    />,
  );
  fireEvent.input(screen.getByLabelText("What each pays Ray"), { target: { value: "2" } });
  fireEvent.click(screen.getByLabelText("Dollars"));
  await answer("hand_form.each_pays", () => ({ Ray: "2", Dee: "-2" }));
  expect([form.unit, form.scores]).toEqual(["$", { Ray: "2", Dee: "-2" }]);
});

test("a way out of an earlier clash cannot take back a later choice", async () => {
  render(
    <Compare
      table={tables.require(addTable("Ours", { text: "ours", logo: "" }))}
      other={{ title: "", text: "theirs" }}
    />,
  );
  await answer("agreeing.differences", () => [{ id: "deal", heading: "The deal", ours: "5", theirs: "7" }]);
  await answer("agreeing.agree", () => ({ cautions: [], clash: { ways_out: [{ label: "Play ours", take: [] }] } }));
  expect(button("Play ours").disabled).toBe(false);
  fireEvent.click(screen.getByLabelText("Theirs: 7"));
  expect(button("Play ours").disabled).toBe(true);
});

test("a change is still made after the player has left, and does not pull them back", async () => {
  const id = addTournament("Ours", "t", "before");
  const view = { final_choice: { contenders: ["Ray"], suggested: ["Ray"] } } as DayView;
  go({ screen: "tournament", id, part: "final" });
  render(<FinalTable saved={tournaments.require(id)} view={view} />);
  fireEvent.click(button("Seat the final table"));
  go({ screen: "referee" });
  await answer("tournaments.with_final", () => "after");
  expect([tournaments.require(id).value.day.text, route.value]).toEqual(["after", { screen: "referee" }]);
});

test.each([true, false])("pages that are no longer wanted are stopped only if they are slow: %s", async (isSlow) => {
  vi.mocked(stop).mockClear();
  const pending = new Promise<never>(() => {});
  const compose = vi.fn(() => pending);
  const { unmount } = renderHook(() => useFitted("odds", compose, { isSlow }));
  await vi.waitFor(() => expect(compose).toHaveBeenCalled());
  await act(() => void unmount());
  expect(vi.mocked(stop).mock.calls.map(([answer]) => answer === pending)).toEqual(isSlow ? [true] : []);
});

test("a half-typed slip follows a corrected name, and follows its Undo", async () => {
  const id = addTournament("Ours", "t", "before");
  const slip = slipDraft(id, { place: [1, 1] });
  slip.value = { scores: [["Adda", "-4"]], unit: "" };
  finalDraft(id).value = ["Adda", "Ben"];
  const Shown = () => <Renaming saved={tournaments.require(id)} view={{ playing: ["Adda"], gone: [] } as never} />;
  render(<Shown />);
  fireEvent.input(screen.getByLabelText("Adda’s name"), { target: { value: "Ada" } });
  fireEvent.click(button("Rename"));
  await answer("tournaments.renamed", () => ["after", "Ada"]);
  expect([new Map(slip.value?.scores).get("Ada"), finalDraft(id).value]).toEqual(["-4", ["Ada", "Ben"]]);
  slip.value = { scores: [["Ada", "-40"]], unit: "" };
  fireEvent.click(button("Undo"));
  expect([new Map(slip.value?.scores).get("Adda"), finalDraft(id).value]).toEqual(["-40", ["Adda", "Ben"]]);
});

test("a fresh draw does not pull back a host who has moved on", async () => {
  const id = addTournament("Ours", "t", "before");
  checkIn(id, ["Ray"], true);
  const view = { playing: ["Ray", "Dee"], gone: [], rounds: [{ is_unscored: true }] } as unknown as DayView;
  go({ screen: "tournament", id, part: "players" });
  render(<CheckIn saved={tournaments.require(id)} view={view} />);
  fireEvent.click(button("Play without the other one"));
  go({ screen: "referee" });
  await answer("tournaments.drawn_again", () => "after");
  expect([tournaments.require(id).value.day.text, route.value]).toEqual(["after", { screen: "referee" }]);
});
