import { back, whileHere } from "../navigation/history";
import { useAttempt } from "../parts/attempt";
import { Button } from "../parts/Button";
import { Notice } from "../parts/Notice";
import { SignedAmount } from "../parts/SignedAmount";
import { UnitChoice } from "../parts/UnitChoice";
import { Wrong } from "../parts/Wrong";
import type { SlipView } from "../python/bridge";
import { call } from "../python/runner";
import { Screen } from "../shell/Screen";
import { type DayProps, partOf, useChange } from "./day";
import { lastUnit, slipDraft } from "./drafts";

function SlipForm({ saved: { id }, view, slip }: DayProps & { slip: SlipView }) {
  const kept = slipDraft(id, slip);
  const unit = kept.value?.unit ?? lastUnit(id).value;
  const typed = () => {
    const begun = new Map(kept.value?.scores);
    const saved = unit === "¢" ? "in_cents" : "typed";
    return slip.seats.map((seat): [string, string] => [seat.name, begun.get(seat.name) ?? seat[saved]]);
  };
  function chooseUnit(unit: string) {
    if (kept.value) kept.value = { scores: typed(), unit };
    lastUnit(id).value = unit;
  }
  const ifStillHere = whileHere();
  const change = useChange(id);
  const [message, attempt] = useAttempt();

  async function finish(label: string, work: (text: string) => Promise<string>) {
    await change(label, async (day) => ({ text: await work(day.text) }));
    kept.clear();
    ifStillHere(() => back(partOf(id, "tables")));
  }
  const save = () =>
    finish(`${slip.title} is ${slip.is_in ? "corrected" : "in"}.`, (text) =>
      call("tournaments.with_scores", text, slip.place, typed(), unit),
    );
  const takeOut = () =>
    finish(`${slip.title} is taken out.`, (text) => call("tournaments.without_scores", text, slip.place));

  return (
    <Screen
      title={slip.title}
      tab="score"
      back={partOf(id, "tables")}
      actions={
        <>
          <Wrong message={message} />
          <Button look="main" onTap={() => attempt(save)}>
            Save the slip
          </Button>
        </>
      }
    >
      <UnitChoice units={view.units} unit={unit} set={chooseUnit} />
      <fieldset class="day-slip" onKeyDown={(event) => event.key === "Enter" && attempt(save)}>
        <legend>Each player’s score for the round</legend>
        {typed().map(([name, score], seat) => (
          <SignedAmount
            key={name}
            name={name}
            signs={view.signs}
            needsASign={view.needs_a_sign}
            typed={score}
            set={(score) => (kept.value = { scores: typed().with(seat, [name, score]), unit })}
          />
        ))}
      </fieldset>
      {slip.seats.some(({ score }) => score) && (
        <p class="links">
          {kept.value && (
            <Button look="link" onTap={kept.clear}>
              Leave it as it was
            </Button>
          )}
          <Button look="link" onTap={() => attempt(takeOut)}>
            Take this slip’s scores out
          </Button>
        </p>
      )}
    </Screen>
  );
}

export function Slip({ place, ...props }: DayProps & { place: string }) {
  const { saved, view } = props;
  const slip = [...view.rounds.flatMap(({ slips }) => slips), view.final].find((one) => one?.place.join() === place);
  if (slip) return <SlipForm {...props} slip={slip} />;
  return (
    <Screen title="Score slip" tab="score" back={partOf(saved.id, "tables")}>
      <Notice>That table is no longer in use.</Notice>
    </Screen>
  );
}
