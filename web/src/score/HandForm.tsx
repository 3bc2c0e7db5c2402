import { useState } from "preact/hooks";
import type { Entry, Score } from "../bridge";
import { Input, Select, Wrong } from "../parts";
import { faultOf } from "../python";

export type Enter = (entry: Entry) => Promise<void>;

const given = (typed: Record<string, string>) =>
  Object.fromEntries(Object.entries(typed).filter(([, text]) => text.trim()));

/** Two taps for a usual hand: who, and how. Counts and totals are asked for only when the scorekeeper wants them. */
export function HandForm({ score, who, enter }: { score: Score; who: string | undefined; enter: Enter }) {
  const seated = score.players.filter(({ playing }) => playing).map(({ name }) => name);
  const [step, setStep] = useState({ ending: "", wantsCounts: false, wantsTotal: false });
  const [counts, setCounts] = useState<Record<string, string>>({});
  const [total, setTotal] = useState("");
  const [sideBet, setSideBet] = useState("");
  const [message, setMessage] = useState("");
  const [isBusy, setBusy] = useState(false);

  async function record(ending: string) {
    const entry: Entry = { [ending === "caught" ? "drop" : ending]: ending === "wash" ? "yes" : (who ?? null) };
    if (step.wantsCounts) entry.counts = given(counts);
    if (total.trim()) entry.total = total;
    if (sideBet) entry.side_bet = sideBet;
    if (ending === "caught" && seated.some((name) => !counts[name]?.trim())) {
      return setMessage("it takes every count to tell who is lowest");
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
        {score.hasSideBet && (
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
                {ending === "caught" ? `${label}, or tied` : label}
              </button>
            ))}
          </div>
        )}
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
