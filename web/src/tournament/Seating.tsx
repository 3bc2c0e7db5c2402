import { fileName, saveText } from "../device/files";
import { replace } from "../navigation/history";
import { format } from "../navigation/routes";
import { Button, LinkButton } from "../parts/Button";
import { Choices } from "../parts/Choices";
import { ListRow } from "../parts/ListRow";
import type { SlipView } from "../python/bridge";
import { isWide } from "../shell/wide";
import { draft } from "../storage/kept";
import { noteOnDay } from "../storage/tournaments";
import { DayScreen } from "./DayScreen";
import { type DayProps, partOf, slipRoute } from "./day";
import { slipDraft } from "./drafts";
import { Moves } from "./Moves";
import { PrintChanges } from "./PrintChanges";
import { Ranks } from "./Standings";

function TableCard({ id, slip }: { id: string; slip: SlipView }) {
  const isBegun = slipDraft(id, slip).value !== null;
  return (
    <a class={slip.is_in ? "day-table is-in" : "day-table"} href={format(slipRoute(id, slip))}>
      <b class="title">{slip.table}</b>{" "}
      {slip.seats.map(({ name, score }) => (
        <span class="seat" key={name}>
          <bdi>{name}</bdi> <b>{score}</b>{" "}
        </span>
      ))}
      <span class={isBegun ? "badge" : "detail"}>
        {isBegun ? "Not saved yet" : slip.is_in ? "Correct the slip" : "Type the slip"}
      </span>
    </a>
  );
}

function WhoMoves({ id, lines }: { id: string; lines: string[] }) {
  return (
    <div class="trouble">
      <Moves lines={lines} />
      <div class="buttons">
        <LinkButton to={partOf(id, "changes")}>Print what changed</LinkButton>
        <Button onTap={() => noteOnDay(id, { moves: [] })}>They know</Button>
      </div>
    </div>
  );
}

export function Seating(props: DayProps) {
  const { saved, view } = props;
  const { id, title, value } = saved;
  // A round that was picked gives way once play has moved on.
  const picked = draft(`round.${id}`, { number: 0, during: -1 });
  const now = view.next_round || (view.final ? 0 : view.rounds.length);
  const number = picked.value.during === now ? picked.value.number : now;
  const round = view.rounds[number - 1];
  const choices = view.rounds.map(({ title, number }) => ({ label: title, value: number }));
  const slips = round?.slips ?? (view.final ? [view.final] : []);
  const actions = view.standings.is_over && (
    <>
      {view.final_choice && <LinkButton to={partOf(id, "final")}>Play a final table</LinkButton>}
      <Button look="main" onTap={() => replace(partOf(id, "standings"))}>
        See who won
      </Button>
    </>
  );
  return (
    <DayScreen {...props} page="tables" actions={actions} beside={isWide.value && <Ranks standings={view.standings} />}>
      {value.day.moves.length > 0 && <WhoMoves id={id} lines={value.day.moves} />}
      <div class="day-rounds">
        <Choices
          label="Round"
          isBare
          choices={view.final ? [...choices, { label: "Final", value: 0 }] : choices}
          value={number}
          set={(number) => (picked.value = { number, during: now })}
        />
      </div>
      <div class="day-tables">
        {slips.map((slip) => (
          <TableCard key={slip.title} id={id} slip={slip} />
        ))}
      </div>
      {round && round.sitting_out.length > 0 && <p>Sitting out: {round.sitting_out.join(", ")}</p>}
      {view.final && view.final_choice && <ListRow title="Change the final table" to={partOf(id, "final")} />}
      {!value.day.moves.length && <PrintChanges saved={saved} />}
      <ListRow title="Print the papers" detail={view.summary} to={partOf(id, "papers")} />
      <ListRow
        title="Save a file"
        detail="To keep, or to open on another device"
        onTap={() => saveText(fileName(`${title} ${view.date} event`, "yaml"), value.day.text)}
      />
    </DayScreen>
  );
}
