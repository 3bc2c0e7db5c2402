import type { JSX } from "preact";
import { ChooseOther } from "./agree/ChooseOther";
import { Compare } from "./agree/Compare";
import { otherTable } from "./agree/other";
import { Change } from "./change/Change";
import { ChangeRule } from "./change/ChangeRule";
import { Details } from "./change/Details";
import { FileText } from "./change/FileText";
import { CheckReading } from "./message/CheckReading";
import { Licenses } from "./more/Licenses";
import { More } from "./more/More";
import { Tables } from "./more/Tables";
import { route } from "./navigation/history";
import { format, type Route } from "./navigation/routes";
import { Lesson } from "./practice/Lesson";
import { Practice } from "./practice/Practice";
import { Print } from "./print/Print";
import { Referee } from "./referee/Referee";
import { Rules } from "./rules/Rules";
import { Share } from "./rules/Share";
import { EntryScreen } from "./score/EntryScreen";
import { NewNight } from "./score/NewNight";
import { NightDate } from "./score/NightDate";
import { Nights } from "./score/Nights";
import { OpenNight } from "./score/OpenNight";
import { Players } from "./score/Players";
import { Score } from "./score/Score";
import { SettleUp } from "./score/SettleUp";
import { Counting } from "./season/Counting";
import { Season } from "./season/Season";
import { SeasonPage } from "./season/SeasonPage";
import { currentTable } from "./storage/tables";
import { type SavedNight, type SavedTable, tonight } from "./table/tonight";
import { NewTournament } from "./tournament/NewTournament";
import { Tournament } from "./tournament/Tournament";
import { Tournaments } from "./tournament/Tournaments";
import { Open } from "./welcome/Open";
import { OpenLink } from "./welcome/OpenLink";
import { Welcome } from "./welcome/Welcome";

type At<Name> = Route & { screen: Name };
type Screens = { [Name in Route["screen"]]: (at: At<Name>) => JSX.Element };

function withTable(show: (table: SavedTable) => JSX.Element, otherwise = <Welcome />) {
  return currentTable.value ? show(currentTable.value) : otherwise;
}

function withNight(show: (night: SavedNight) => JSX.Element) {
  return tonight.value ? show(tonight.value) : <NewNight />;
}

const SCREENS: Screens = {
  start: () => <Welcome />,
  open: () => <Open />,
  link: ({ fragment }) => <OpenLink pasted={`#${fragment}`} />,
  read: ({ whose }) => <CheckReading whose={whose === "theirs" ? "theirs" : "ours"} />,
  tables: () => <Tables />,
  more: () => <More />,
  licenses: () => <Licenses />,
  referee: () => <Referee />,
  practice: () => <Practice />,
  lesson: ({ topic }) => <Lesson topic={topic} />,
  seats: () => <NewNight />,
  nights: () => <Nights />,
  night: ({ id }) => <OpenNight id={id} />,
  tournaments: () => <Tournaments />,
  plan: () => <NewTournament />,
  tournament: (at) => <Tournament at={at} />,
  slip: (at) => <Tournament at={at} />,

  home: () => withTable((table) => <Rules table={table} />),
  rules: () => withTable((table) => <Rules table={table} />),
  share: () => withTable((table) => <Share table={table} />),
  print: () => withTable((table) => <Print table={table} />),
  change: () => withTable((table) => <Change table={table} />),
  rule: ({ topic }) => withTable((table) => <ChangeRule table={table} topic={topic} isGuided={false} />),
  ask: ({ topic }) => withTable((table) => <ChangeRule table={table} topic={topic} isGuided />),
  details: () => withTable((table) => <Details table={table} isGuided={false} />),
  begin: () => withTable((table) => <Details table={table} isGuided />),
  file: () => withTable((table) => <FileText table={table} />),
  agree: () => withTable((table) => <ChooseOther table={table} />),
  compare: () =>
    withTable((table) =>
      otherTable.value ? <Compare table={table} other={otherTable.value} /> : <ChooseOther table={table} />,
    ),
  season: () => withTable((table) => <Season table={table} />, <Nights />),
  fridge: () => withTable((table) => <SeasonPage table={table} />, <Nights />),
  counting: () => withTable((table) => <Counting table={table} />, <Nights />),

  score: () => withNight((night) => <Score night={night} />),
  entry: (at) => withNight((night) => <EntryScreen night={night} at={at} />),
  players: () => withNight((night) => <Players night={night} />),
  date: () => withNight((night) => <NightDate night={night} />),
  settle: () => withNight((night) => <SettleUp night={night} />),
};

const screenAt = <Name extends Route["screen"]>(at: At<Name>) => SCREENS[at.screen as Name](at);

export function App() {
  const at = route.value;
  return (
    <div class="app" key={`${format(at)} ${at.screen === "link" || currentTable.value?.id}`}>
      {screenAt(at)}
    </div>
  );
}
