import { useState } from "preact/hooks";
import { replace, whileHere } from "../navigation/history";
import { useAttempt } from "../parts/attempt";
import { Button } from "../parts/Button";
import { Choices } from "../parts/Choices";
import { Names } from "../parts/Names";
import { TextRows, withUndo } from "../parts/TextRows";
import { toggled } from "../parts/toggled";
import { Wrong } from "../parts/Wrong";
import type { Turnout } from "../python/bridge";
import { useCall } from "../python/hooks";
import { call } from "../python/runner";
import { Screen } from "../shell/Screen";
import { checkIn, reseatedDay } from "../storage/tournaments";
import { type DayProps, partOf, useChange } from "./day";
import { type TypedTurnout, turnoutDraft } from "./drafts";
import { Moves } from "./Moves";

export function WhoPlays({ saved: { id, value }, view }: DayProps) {
  const kept = turnoutDraft(id);
  const set = (change: Partial<TypedTurnout>) => (kept.value = { ...kept.value, ...change });
  const rounds = view.rounds.filter((round) => round.is_unscored);
  const among = (names: string[], known: string[]) => names.filter((name) => known.includes(name));
  const turnout: Turnout = {
    without: among(kept.value.without, view.playing),
    adding: kept.value.adding,
    returning: among(kept.value.returning, view.gone),
    stay: among(kept.value.stay ?? view.stay, view.playing),
    from_round: (rounds.find(({ number }) => number === kept.value.from_round) ?? rounds[0])?.number ?? 1,
  };
  const preview = useCall("tournaments.with_turnout", value.day.text, turnout);
  const isChanged = preview.value !== undefined && preview.value.text !== value.day.text;
  const [asksWhoStays, setAsksWhoStays] = useState(false);
  const ifStillHere = whileHere();
  const change = useChange(id);
  const [message, attempt] = useAttempt();

  async function reseat() {
    let joined: string[] = [];
    await change("The seating is changed.", async (day) => {
      const made = await call("tournaments.with_turnout", day.text, turnout);
      joined = made.joined;
      return reseatedDay(day, made.text, made.lines);
    });
    checkIn(id, joined, true);
    kept.clear();
    ifStillHere(() => replace(partOf(id, "tables")));
  }

  const setAdding = withUndo(
    () => kept.value.adding,
    (adding) => set({ adding }),
  );

  const chips = (label: string, field: "without" | "returning" | "stay", names: string[]) => (
    <Names
      label={label}
      names={names}
      chosen={turnout[field]}
      tap={(name) => set({ [field]: toggled(turnout[field], name) })}
    />
  );
  return (
    <Screen
      title="Who comes or goes?"
      tab="score"
      back={partOf(id, "players")}
      actions={
        <>
          <Wrong message={message || (preview.isCurrent ? preview.fault?.message : "")} />
          <section class="wide day-preview" aria-label="Who must move" aria-live="polite" tabIndex={isChanged ? 0 : -1}>
            {isChanged && preview.value && <Moves lines={preview.value.lines} />}
          </section>
          <Button look="main" isOff={preview.isCurrent && !isChanged} onTap={() => attempt(reseat)}>
            Change the seating
          </Button>
        </>
      }
    >
      <div class="leaving">{chips("Didn’t come, or leaving", "without", view.playing)}</div>
      <TextRows label="Latecomers" noun="latecomer" rows={turnout.adding} set={setAdding} />
      {view.gone.length > 0 && chips("Here after all", "returning", view.gone)}
      {rounds.length > 1 && (
        <Choices
          label="From which round on?"
          choices={rounds.map(({ title, number }) => ({ label: title, value: number }))}
          value={turnout.from_round}
          set={(from_round) => set({ from_round })}
        />
      )}
      {asksWhoStays || view.stay.length + turnout.stay.length > 0 ? (
        chips("Stays at one table", "stay", view.playing)
      ) : (
        <p class="links">
          <Button look="link" onTap={() => setAsksWhoStays(true)}>
            Someone can’t move between tables
          </Button>
        </p>
      )}
    </Screen>
  );
}
