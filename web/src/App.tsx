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
import { Nights } from "./score/Nights";
import { OpenNight } from "./score/OpenNight";
import { Players } from "./score/Players";
import { Score } from "./score/Score";
import { SettleUp } from "./score/SettleUp";
import { Counting } from "./season/Counting";
import { Season } from "./season/Season";
import { currentTable } from "./storage/tables";
import { tonight } from "./table/tonight";
import { NewTournament } from "./tournament/NewTournament";
import { Tournament } from "./tournament/Tournament";
import { Tournaments } from "./tournament/Tournaments";
import { Open } from "./welcome/Open";
import { OpenLink } from "./welcome/OpenLink";
import { Welcome } from "./welcome/Welcome";

function screenAt(at: Route): JSX.Element {
  const table = currentTable.value;
  const night = tonight.value;
  switch (at.screen) {
    case "home":
    case "rules":
      return table ? <Rules table={table} /> : <Welcome />;
    case "start":
      return <Welcome />;
    case "open":
      return <Open />;
    case "link":
      return <OpenLink pasted={`#${at.fragment}`} />;
    case "read":
      return <CheckReading whose={at.whose === "theirs" ? "theirs" : "ours"} />;
    case "agree":
    case "compare":
      if (!table) return <Welcome />;
      return at.screen === "compare" && otherTable.value ? (
        <Compare table={table} other={otherTable.value} />
      ) : (
        <ChooseOther table={table} />
      );
    case "share":
      return table ? <Share table={table} /> : <Welcome />;
    case "print":
      return table ? <Print table={table} /> : <Welcome />;
    case "change":
      return table ? <Change table={table} /> : <Welcome />;
    case "rule":
    case "ask":
      return table ? <ChangeRule table={table} topic={at.topic} isGuided={at.screen === "ask"} /> : <Welcome />;
    case "details":
    case "begin":
      return table ? <Details table={table} isGuided={at.screen === "begin"} /> : <Welcome />;
    case "file":
      return table ? <FileText table={table} /> : <Welcome />;
    case "tables":
      return <Tables />;
    case "more":
      return <More />;
    case "licenses":
      return <Licenses />;
    case "referee":
      return <Referee />;
    case "practice":
      return <Practice />;
    case "lesson":
      return <Lesson topic={at.topic} />;
    case "score":
      return night ? <Score night={night} /> : <NewNight />;
    case "seats":
      return <NewNight />;
    case "nights":
      return <Nights />;
    case "season":
      return table ? <Season table={table} /> : <Nights />;
    case "counting":
      return table ? <Counting table={table} /> : <Nights />;
    case "night":
      return <OpenNight id={at.id} />;
    case "entry":
      return night ? <EntryScreen night={night} at={at} /> : <NewNight />;
    case "players":
      return night ? <Players night={night} /> : <NewNight />;
    case "tournaments":
      return <Tournaments />;
    case "plan":
      return <NewTournament />;
    case "tournament":
    case "slip":
      return <Tournament at={at} />;
    case "settle":
      return night ? <SettleUp night={night} /> : <NewNight />;
  }
}

export function App() {
  const at = route.value;
  return (
    <div class="app" key={`${format(at)} ${at.screen === "link" || currentTable.value?.id}`}>
      {screenAt(at)}
    </div>
  );
}
