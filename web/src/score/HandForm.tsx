import { useState } from "preact/hooks";
import { Input, Select, Wrong } from "../parts";
import type { Json, Score } from "../python/bridge";
import { faultOf } from "../python/faults";

export type Enter = (entry: Json) => Promise<void>;

const ENDING_HINTS: Record<string, string> = { caught: ", or tied", deal_win: " on the deal" };

const given = (typed: Record<string, string>) =>
  Object.fromEntries(Object.entries(typed).filter(([, text]) => text.trim()));

type Props = { score: Score; who?: string; enter: Enter; was?: Json };

/** Two taps for a usual hand: who, and how. Counts and totals are asked for only when the scorekeeper wants them. */
export function HandForm({ score, who, enter, was }: Props) {
  const before = (was && typeof was === "object" ? was : {}) as { counts?: Record<string, string>; side_bet?: string };
  const seated = score.players.filter(({ playing }) => playing).map(({ name }) => name);
  const [step, setStep] = useState({ ending: "", wantsCounts: false, wantsTotal: false });
  const [counts, setCounts] = useState(
    Object.fromEntries(seated.map((name) => [name, String(before.counts?.[name] ?? "")])),
  );
  const [total, setTotal] = useState("");
  const [sideBet, setSideBet] = useState(before.side_bet ?? "");
  const [message, setMessage] = useState("");
  const [isBusy, setBusy] = useState(false);

  async function record(ending: string) {
    const entry: Record<string, Json> = {
      [ending === "caught" ? "drop" : ending]: ending === "wash" ? "yes" : (who ?? null),
    };
    if (step.wantsCounts)
      entry.counts = given(Object.fromEntries(Object.entries(counts).filter(([name]) => !hasNoCards(name))));
    if (total.trim()) entry.total = total;
    if (sideBet) entry.side_bet = sideBet;
    if (ending === "caught" && seated.some((name) => !counts[name]?.trim())) {
      return setMessage("fill in every count");
    }
    setBusy(true);
    try {
      await enter(entry);
    } catch (error) {
      const { wants, message } = faultOf(error);
      const next = {
        ending,
        wantsCounts: step.wantsCounts || wants === "counts",
        wantsTotal: step.wantsTotal || wants === "total",
      };
      const isNewQuestion = next.wantsCounts !== step.wantsCounts || next.wantsTotal !== step.wantsTotal;
      setMessage(isNewQuestion ? "" : message);
      if (isNewQuestion) setStep(next);
    }
    setBusy(false);
  }

  const byCounts = (ending: string) => setStep({ ending, wantsCounts: true, wantsTotal: false });
  const hasNoCards = (name: string) => name === who && ["out", "tonk_out"].includes(step.ending);
  const ways = who
    ? score.endings
    : [{ ending: "wash", label: "Wash: no winner" }, ...score.endings.filter(({ ending }) => ending === "stock_out")];
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        void record(step.ending);
      }}
    >
      <fieldset disabled={isBusy}>
        {score.has_side_bet && (
          <Select
            label="Who took the side bet?"
            value={sideBet}
            set={setSideBet}
            choices={[["", "Nobody"], ...seated.map((name): [string, string] => [name, name])]}
          />
        )}
        {!step.ending && (
          <div class="tiles">
            {ways.map(({ ending, label }) => (
              <button
                type="button"
                key={ending}
                onClick={() =>
                  ending === "caught" || (!who && ending === "stock_out") ? byCounts(ending) : record(ending)
                }
              >
                {label}
                {ENDING_HINTS[ending]}
              </button>
            ))}
          </div>
        )}
        {step.wantsCounts && <p>Add up each hand, and give every count.</p>}
        {step.wantsTotal && <Input label="The total that was dealt" value={total} set={setTotal} />}
        {step.wantsCounts &&
          seated
            .filter((name) => !hasNoCards(name))
            .map((name) => (
              <Input
                key={name}
                label={`${name}’s count`}
                mode="numeric"
                value={counts[name] ?? ""}
                set={(typed) => setCounts((before) => ({ ...before, [name]: typed }))}
              />
            ))}
        {step.ending && (
          <button type="submit" class="main">
            Score it
          </button>
        )}
      </fieldset>
      <Wrong message={message} />
    </form>
  );
}
