import { useState } from "preact/hooks";
import { today } from "../device/clock";
import { replace, whileHere } from "../navigation/history";
import { useAttempt } from "../parts/attempt";
import { Button } from "../parts/Button";
import { Choices } from "../parts/Choices";
import { ListRow } from "../parts/ListRow";
import { Stepper } from "../parts/Stepper";
import { TextRows, withUndo } from "../parts/TextRows";
import { Wrong } from "../parts/Wrong";
import type { TournamentPlan } from "../python/bridge";
import { useRememberedCall } from "../python/hooks";
import { call } from "../python/runner";
import { Screen } from "../shell/Screen";
import { newId } from "../storage/ids";
import { draft } from "../storage/kept";
import { addTable, currentTable, tables } from "../storage/tables";
import { addTournament } from "../storage/tournaments";
import { settle } from "../table/answers";
import { NotYet } from "../table/NotYet";
import { CLASSIC } from "../table/tonight";
import { partOf } from "./day";

type Typed = { names: string[] | null; blanks: string; rounds: string; seats: string; best: TournamentPlan["best"] };
const UNTYPED: Typed = { names: null, blanks: "8", rounds: "3", seats: "", best: null };
const BEST = [
  { label: "The highest", value: "highest" as const },
  { label: "The lowest", value: "lowest" as const },
];

export function NewTournament() {
  const table = currentTable.value;
  const rules = table?.value.text ?? CLASSIC.text;
  const about = useRememberedCall("tables.describe", rules).value;
  const { value: limits, fault } = useRememberedCall("tournaments.limits", rules);
  const kept = draft(`plan.${table?.id ?? ""}`, UNTYPED);
  const typed = kept.value;
  const set = (change: Partial<Typed>) => (kept.value = { ...kept.value, ...change });
  const names = typed.names ?? about?.names ?? [];
  const seats = typed.seats || String(limits?.usual_seats ?? "");
  const ifStillHere = whileHere();
  const [id] = useState(newId);
  const [message, attempt] = useAttempt();

  const setNames = withUndo(
    () => kept.value.names ?? names,
    (names) => set({ names }),
  );

  async function begin() {
    await settle();
    const whole = (number: string) => Number.parseInt(number, 10) || 0;
    const numbers = { blanks: whole(typed.blanks), rounds: whole(typed.rounds), table_size: whole(seats) };
    const plan = { ...numbers, names, best: limits?.asks_best ? typed.best : null, date: today() };
    const text = await call("tournaments.begin", table ? tables.require(table.id).value.text : rules, plan);
    const at = table?.id ?? addTable(CLASSIC.title, { text: rules, logo: "" }, id);
    addTournament(tables.require(at).title, at, text, id);
    kept.clear();
    ifStillHere(() => replace(partOf(id, "players")));
  }

  return (
    <Screen
      title="A new tournament"
      tab="score"
      back={{ screen: "score" }}
      actions={
        <>
          <Wrong message={message} />
          <Button look="main" isOff={!limits} onTap={() => attempt(begin)}>
            Draw the seating
          </Button>
        </>
      }
    >
      <TextRows
        label="Who’s coming?"
        hint="One to a box, or several with commas. You can change this on the day."
        noun="name"
        rows={names}
        set={setNames}
      />
      {limits ? (
        <>
          {!names.some((name) => name.trim()) && (
            <Stepper
              label="Players"
              means="With no names, they’re numbered"
              least={limits.seats[0]}
              most={limits.most_players}
              value={typed.blanks}
              set={(blanks) => set({ blanks })}
            />
          )}
          <Stepper
            label="Rounds"
            least={1}
            most={limits.most_rounds}
            value={typed.rounds}
            set={(rounds) => set({ rounds })}
          />
          <Stepper
            label="The most at a table"
            least={limits.seats[0]}
            most={limits.seats[1]}
            value={seats}
            set={(seats) => set({ seats })}
          />
          {limits.asks_best && (
            <Choices label="Which score wins?" choices={BEST} value={typed.best} set={(best) => set({ best })} />
          )}
        </>
      ) : (
        <NotYet fault={fault} />
      )}
      <ListRow
        title={table ? "How long a round is" : "The rules, and how long a round is"}
        detail="A round is one game. Settle the rules first: the tournament keeps those that it begins with."
        to={table ? { screen: "rule", topic: "match" } : { screen: "start" }}
      />
    </Screen>
  );
}
