import { back } from "../navigation/history";
import { Button } from "../parts/Button";
import { ListRow } from "../parts/ListRow";
import { useCall } from "../python/hooks";
import { Screen } from "../shell/Screen";
import { tell } from "../shell/Toast";
import { tables } from "../storage/tables";
import type { SavedNight, SavedTable } from "../table/tonight";
import { choicesAt, choose, isOffered, playedNights, seasonOrder } from "./choices";

function count(table: string, ids: string[], counts: boolean) {
  choose(table, ({ nights }) => ({ nights: { ...nights, ...Object.fromEntries(ids.map((id) => [id, counts])) } }));
}

function NightCheck({ table, night, why }: { table: string; night: SavedNight; why?: string }) {
  const { date, players, table: playedAt } = night.value;
  const elsewhere = playedAt !== table && (tables.get(playedAt ?? "")?.title ?? night.title);
  // A night that was left out unasked shows no tick, so that a tap insists on it.
  const isOn = isOffered(table, night) && (!why || choicesAt(table).nights[night.id] === true);
  return (
    <label class="check night-check">
      <input type="checkbox" checked={isOn} onChange={() => count(table, [night.id], !isOn)} />
      <span>
        <b dir="auto">{[date, elsewhere].filter(Boolean).join(" · ") || night.title}</b>{" "}
        <span class="detail">
          {players.map((name, place) => (
            <>
              {place > 0 && ", "}
              <bdi>{name}</bdi>
            </>
          ))}
        </span>{" "}
        {why && <span class="detail red">{why}</span>}
      </span>
    </label>
  );
}

/** Which nights the season is made of. */
export function Counting({ table }: { table: SavedTable }) {
  const order = seasonOrder(table.id);
  const leftOut = useCall("season_board.board", table.title, order).value?.left_out;
  const played = playedNights().reverse();
  const rows = (nights: SavedNight[]) =>
    nights.map((night) => <NightCheck key={night.id} table={table.id} night={night} why={leftOut?.[night.id]} />);
  const others = played.filter(({ value }) => value.table !== table.id);

  function startAfresh() {
    const { nights } = choicesAt(table.id);
    const ids = order.nights.map(({ id }) => id);
    count(table.id, ids, false);
    tell("A new season starts with the next night.", () => choose(table.id, () => ({ nights })));
  }

  return (
    <Screen
      title="Which nights count?"
      tab="score"
      back={{ screen: "season" }}
      actions={
        <Button look="main" onTap={() => back({ screen: "season" })}>
          Done
        </Button>
      }
    >
      <p class="detail">A night that is left out is kept, with its score and its debts.</p>
      {rows(played.filter(({ value }) => value.table === table.id))}
      {others.length > 0 && <h2>At other tables</h2>}
      {rows(others)}
      <ListRow title="Open a night’s file" to={{ screen: "open" }} />
      {order.nights.length > 0 && (
        <ListRow title="Start a new season" detail="Leaves out all of these" onTap={startAfresh} />
      )}
    </Screen>
  );
}
