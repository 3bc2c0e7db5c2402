import type { JSX } from "preact";
import { useAwake } from "../device/awake";
import { Notice } from "../parts/Notice";
import { Waiting } from "../parts/Waiting";
import { Wrong } from "../parts/Wrong";
import { useRememberedCall } from "../python/hooks";
import { Screen } from "../shell/Screen";
import { tournaments } from "../storage/tournaments";
import { CheckIn } from "./CheckIn";
import type { DayProps, Part, SavedTournament } from "./day";
import { FinalTable } from "./FinalTable";
import { ChangedPapers, Papers, Results } from "./Papers";
import { Renaming } from "./Renaming";
import { Room } from "./Room";
import { Seating } from "./Seating";
import { Slip } from "./Slip";
import { Standings } from "./Standings";
import { WhoPlays } from "./WhoPlays";

const PARTS: Record<Part, (props: DayProps) => JSX.Element> = {
  tables: Seating,
  players: CheckIn,
  standings: Standings,
  turnout: WhoPlays,
  names: Renaming,
  final: FinalTable,
  papers: Papers,
  changes: ChangedPapers,
  results: Results,
  room: Room,
};

type At = { id: string; part?: string; round?: string; table?: string };

function Opened({ saved, at }: { saved: SavedTournament; at: At }) {
  useAwake();
  const { value: view, fault } = useRememberedCall("tournament_view.view", saved.value.day.text);
  if (!view) {
    return (
      <Screen title="Tournament" tab="score" back={{ screen: "tournaments" }}>
        {fault ? <Wrong message={fault.message} /> : <Waiting />}
      </Screen>
    );
  }
  const props = { saved, view };
  if (at.round) return <Slip {...props} place={`${at.round},${at.table}`} />;
  const Shown = Object.hasOwn(PARTS, at.part ?? "") ? PARTS[at.part as Part] : Seating;
  return <Shown {...props} />;
}

export function Tournament({ at }: { at: At }) {
  const saved = tournaments.get(at.id);
  if (saved) return <Opened saved={saved} at={at} />;
  return (
    <Screen title="Tournament" tab="score" back={{ screen: "tournaments" }}>
      <Notice>That tournament isn’t on this device.</Notice>
    </Screen>
  );
}
