import { expect, test, vi } from "vitest";
import { NO_HAND } from "../hand/form";
import { call } from "../python/runner";
import { handAmong, questionsAt } from "../referee/kept";
import { draft } from "../storage/kept";
import { addNight, lastChange, nights } from "../storage/nights";
import { NEXT, NOTHING_BETWEEN, startEntry, typedAt } from "./entering";
import { rename, undoOnThePad } from "./renaming";

vi.mock("../python/runner");

const typedBy = (name: string) => ({
  ...NO_HAND,
  who: [name],
  counts: { [name]: "1", Dee: "20" },
  totals: { [name]: "49" },
  side_bet: name,
  scores: { [name]: "-2" },
});

test("all that is half typed follows a new name, and follows its Undo", async () => {
  const night = nights.require(addNight("Ours", { table: "t", rules: "", date: "", players: ["Ray", "Dee"], log: [] }));
  const refereed = draft(handAmong(questionsAt("t"), night.id), NO_HAND);
  refereed.value = typedBy("Ray");
  startEntry(night, NEXT, { hand: typedBy("Ray"), between: { ...NOTHING_BETWEEN, who: "Dee", other: "Ray" } });
  const typed = () => [refereed.value, typedAt(night, NEXT).value?.hand, typedAt(night, NEXT).value?.between.other];

  vi.mocked(call).mockResolvedValue([{ players: ["Big Al", "Dee"], log: [] }, "Big Al"] as never);
  await rename(night, "Ray", "Big   Al");
  expect(typed()).toEqual([typedBy("Big Al"), typedBy("Big Al"), "Big Al"]);
  undoOnThePad(night, lastChange(nights.require(night.id).value)?.id ?? "");
  expect(typed()).toEqual([typedBy("Ray"), typedBy("Ray"), "Ray"]);
});
