import { timeOfDay } from "../device/clock";
import { go } from "../navigation/history";
import { ListRow } from "../parts/ListRow";
import { Removable } from "../parts/Removable";
import { useCall } from "../python/hooks";
import { ScoresKept } from "../shell/ScoresKept";
import { chooseTable, tables } from "../storage/tables";
import { tournaments } from "../storage/tournaments";
import { partOf, type SavedTournament } from "./day";
import { NewTournament } from "./NewTournament";

function TournamentRow({ saved: { id, title, changed, value } }: { saved: SavedTournament }) {
  const view = useCall("tournament_view.view", value.day.text).value;
  const name = [view?.date, title].filter(Boolean).join(" · ");
  function open() {
    if (value.table && tables.get(value.table)) chooseTable(value.table);
    go(partOf(id, "tables"));
  }
  return (
    <Removable name={name} remove={() => tournaments.remove(id)}>
      <ListRow
        title={<bdi>{name}</bdi>}
        detail={view && `${view.playing.length} players · until ${timeOfDay(changed)} · ${view.progress}`}
        onTap={open}
      />
    </Removable>
  );
}

export function Tournaments() {
  if (!tournaments.all.value.length) return <NewTournament />;
  return (
    <ScoresKept title="Your tournaments" another={["New tournament", { screen: "plan" }]}>
      {tournaments.all.value.map((saved) => (
        <TournamentRow key={saved.id} saved={saved} />
      ))}
    </ScoresKept>
  );
}
