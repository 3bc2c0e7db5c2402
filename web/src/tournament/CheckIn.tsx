import { go, replace, whileHere } from "../navigation/history";
import { useAttempt } from "../parts/attempt";
import { Button } from "../parts/Button";
import { ListRow } from "../parts/ListRow";
import { Names } from "../parts/Names";
import { Wrong } from "../parts/Wrong";
import { call } from "../python/runner";
import { tell } from "../shell/Toast";
import { newId } from "../storage/ids";
import { changeTournament, checkIn, reseatedDay } from "../storage/tournaments";
import { DayScreen } from "./DayScreen";
import { type DayProps, partOf } from "./day";
import { turnoutDraft } from "./drafts";

const SEEDS = 1_000_000;

function drawAgain(id: string, without: string[] = []) {
  const seed = Math.floor(Math.random() * SEEDS);
  return changeTournament(id, { id: newId(), label: "The seating is drawn again." }, async (day) =>
    reseatedDay(day, await call("tournaments.drawn_again", day.text, without, seed), []),
  );
}

export function CheckIn(props: DayProps) {
  const { saved, view } = props;
  const { id, value } = saved;
  const absent = view.playing.filter((name) => !value.checkedIn.includes(name));
  const here = view.playing.length - absent.length;
  const canChange = view.rounds.some((round) => round.is_unscored);
  const ifStillHere = whileHere();
  const [message, attempt] = useAttempt();

  function checkInAll() {
    checkIn(id, absent, true);
    tell("Everyone is checked in.", () => checkIn(id, absent, false));
  }

  async function goOnWithout() {
    // Until papers are out or a slip is in, nobody has a seat to lose, so the tables are simply drawn afresh.
    if (!value.day.isPrinted && !value.day.onPaper && view.rounds.every((round) => round.is_unscored)) {
      await drawAgain(id, absent);
      return ifStillHere(() => replace(partOf(id, "tables")));
    }
    const kept = turnoutDraft(id);
    kept.value = { ...kept.value, without: absent };
    go(partOf(id, "turnout"));
  }

  const actions = absent.length > 0 && (
    <>
      <Button onTap={checkInAll}>Everyone’s here</Button>
      {here > 0 && canChange && (
        <Button look="main" onTap={() => attempt(goOnWithout)}>
          {`Play without the other${absent.length > 1 ? ` ${absent.length}` : " one"}`}
        </Button>
      )}
    </>
  );
  return (
    <DayScreen {...props} page="players" actions={actions}>
      <Names
        label={`Tap each one who’s here: ${here} of ${view.playing.length}`}
        names={view.playing}
        chosen={value.checkedIn}
        tap={(name) => checkIn(id, [name], absent.includes(name))}
      />
      {view.gone.length > 0 && <p class="detail">No longer playing: {view.gone.join(", ")}</p>}
      {canChange && (
        <ListRow title="Someone comes or goes" detail="Or can’t move between tables" to={partOf(id, "turnout")} />
      )}
      <ListRow title="Correct a name" to={partOf(id, "names")} />
      {view.rounds.every((round) => round.is_unscored) && (
        <ListRow
          title="Draw the seating again"
          detail="Everyone moves, and any small tables are shared out evenly"
          onTap={() => attempt(() => drawAgain(id))}
        />
      )}
      <Wrong message={message} />
    </DayScreen>
  );
}
