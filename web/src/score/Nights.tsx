import { timeOfDay } from "../device/clock";
import { replace } from "../navigation/history";
import { ListRow } from "../parts/ListRow";
import { Removable } from "../parts/Removable";
import { useCall } from "../python/hooks";
import { ScoresKept } from "../shell/ScoresKept";
import { asWritten, nights } from "../storage/nights";
import { tables } from "../storage/tables";
import { type SavedNight, tonight } from "../table/tonight";

function NightRow({ night: { id, title, changed, value } }: { night: SavedNight }) {
  const inBrief = useCall("board.board", asWritten(value)).value?.in_brief;
  const name = [value.date, tables.get(value.table ?? "")?.title ?? title].filter(Boolean).join(" · ");
  return (
    <Removable name={name} remove={() => nights.remove(id)}>
      <ListRow
        title={
          <>
            <bdi>{name}</bdi> {id === tonight.value?.id && <span class="badge">tonight</span>}
          </>
        }
        detail={`${inBrief ?? value.players.join(", ")} · until ${timeOfDay(changed)}`}
        onTap={() => replace({ screen: "night", id })}
      />
    </Removable>
  );
}

export function Nights() {
  return (
    <ScoresKept title="Your nights" another={["Start a new game", { screen: "seats" }]}>
      {nights.all.value.map((night) => (
        <NightRow key={night.id} night={night} />
      ))}
      {nights.all.value.length ? (
        <p class="detail">Open a night to fix a hand, or to change its date.</p>
      ) : (
        <p>No scores are kept here yet.</p>
      )}
    </ScoresKept>
  );
}
