import { useState } from "preact/hooks";
import { today } from "../device/clock";
import { replace, whileHere } from "../navigation/history";
import { useAttempt } from "../parts/attempt";
import { Button } from "../parts/Button";
import { ListRow } from "../parts/ListRow";
import { Names } from "../parts/Names";
import { TextRows, withUndo } from "../parts/TextRows";
import { Wrong } from "../parts/Wrong";
import { useRememberedCall } from "../python/hooks";
import { call } from "../python/runner";
import { choicesAt } from "../season/choices";
import { Screen } from "../shell/Screen";
import { newId } from "../storage/ids";
import { draft } from "../storage/kept";
import { addNight, asWritten, nights } from "../storage/nights";
import { addTable, currentTable, tables } from "../storage/tables";
import { tournaments } from "../storage/tournaments";
import { settle } from "../table/answers";
import { CLASSIC, chooseNight, tonight } from "../table/tonight";

export function NewNight() {
  const table = currentTable.value;
  const about = useRememberedCall("tables.describe", table?.value.text ?? CLASSIC.text).value;
  const spelled = (name: string) => choicesAt(table?.id ?? "").same.find(([typo]) => typo === name)?.[1] ?? name;
  const earlier = nights.all.value.filter(({ value }) => value.table === table?.id);
  const known = [...new Set([...(about?.names ?? []), ...earlier.flatMap(({ value }) => value.players.map(spelled))])];
  const fits = about && about.names.length <= about.seats[1];
  const typed = draft<string[] | null>(`seats.${table?.id ?? ""}`, null);
  const last = tonight.value ?? earlier[0];
  const ended = useRememberedCall("board.if_any", last ? asWritten(last.value) : null).value;
  const stayed = ended?.players.filter(({ seat }) => seat !== "away").map(({ name }) => spelled(name));
  const rows = typed.value ?? (last && (stayed ?? last.value.players)) ?? (fits ? about.names : []);
  const others = known.filter((name) => !rows.includes(name));
  const ifStillHere = whileHere();
  const [id] = useState(newId);
  const [message, attempt] = useAttempt();

  async function start() {
    await settle();
    const night = await call("nights.begin", table ? tables.require(table.id).value.text : CLASSIC.text, rows, today());
    const at = table?.id ?? addTable(CLASSIC.title, { text: CLASSIC.text, logo: "" }, id);
    chooseNight(at, addNight(tables.require(at).title, { ...night, table: at }, id));
    typed.clear();
    ifStillHere(() => replace({ screen: "score" }));
  }

  return (
    <Screen
      title="Keep the score"
      tab="score"
      actions={
        <Button look="main" onTap={() => attempt(start)}>
          Start the game
        </Button>
      }
    >
      <ListRow
        title={tournaments.all.value.length ? "Your tournaments" : "Run a tournament"}
        detail="Several tables, over several rounds"
        to={{ screen: "tournaments" }}
      />
      <h2>Who’s playing?</h2>
      <TextRows
        label="In the order that they sit"
        hint="Clockwise, ending with the first dealer."
        noun="name"
        canMove
        rows={rows}
        set={withUndo(
          () => typed.value ?? rows,
          (rows) => (typed.value = rows),
        )}
      />
      {others.length > 0 && (
        <Names
          label="Tap to seat them"
          names={others}
          chosen={[]}
          tap={(name) => (typed.value = [...rows.filter(Boolean), name])}
        />
      )}
      <Wrong message={message} />
      {table && message && <ListRow title="Change how many can play" to={{ screen: "rule", topic: "players" }} />}
      {table && (
        <ListRow
          title="What you play for"
          detail={about?.in_brief}
          to={{ screen: "rule", topic: about?.is_for_money ? "stake" : "scoring" }}
        />
      )}
      {last && (
        <ListRow
          title="Go back to the last game"
          detail={[last.value.date, ended?.in_brief].filter(Boolean).join(" · ")}
          to={{ screen: "night", id: last.id }}
        />
      )}
      {earlier[0] && <ListRow title="The season" detail="Standings, and who still owes" to={{ screen: "season" }} />}
      {nights.all.value.length > 0 && <ListRow title="Your nights" to={{ screen: "nights" }} />}
    </Screen>
  );
}
