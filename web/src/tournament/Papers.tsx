import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Choices } from "../parts/Choices";
import { useFitted } from "../print/documents";
import { Printout } from "../print/Printout";
import type { TournamentOrder } from "../python/bridge";
import { call } from "../python/runner";
import { draft } from "../storage/kept";
import { settings } from "../storage/settings";
import { tables } from "../storage/tables";
import { noteOnDay } from "../storage/tournaments";
import { type DayProps, partOf } from "./day";

type Wanted = TournamentOrder["wanted"];
type Props = DayProps & { title: string; wanted: Wanted; children?: ComponentChildren };

const WITHOUT_SEATS: Wanted[] = ["results", "sheet", "spare_slips"];

function DayPrintout({ saved: { id, title: name, value }, view, title, wanted, children }: Props) {
  const { text, onPaper, respelled = [] } = value.day;
  const isLarge = draft(`large-print.${id}`, false);
  const order: TournamentOrder = {
    wanted,
    text,
    on_paper: onPaper,
    respelled,
    logo: tables.get(value.table ?? "")?.value.logo ?? "",
    paper: settings.paper.value ?? view.paper,
    large_print: isLarge.value,
  };
  const pages = useFitted(JSON.stringify(order), (measurements) => call("printing.tournament", order, measurements));
  // One part tells people their seats, but does not replace all that a change has outdated.
  const counts = wanted === "papers" || wanted === "changes" || !(onPaper || WITHOUT_SEATS.includes(wanted));
  return (
    <Printout
      {...{ title, pages, isLarge }}
      back={partOf(id, wanted === "results" ? "standings" : "tables")}
      name={`${name} ${wanted.replace("_", " ")}`}
      paper={order.paper}
      onPrint={counts ? () => noteOnDay(id, { isPrinted: true }) : undefined}
    >
      {children}
    </Printout>
  );
}

const PAPERS: { value: Wanted; label: string; about: string }[] = [
  {
    value: "papers",
    label: "The packet",
    about: "The seating, signs, slips, cards and a page for the standings. Each table needs a rules sheet too.",
  },
  { value: "changes", label: "What changed", about: "Only the seating, signs, slips and cards that must be replaced." },
  {
    value: "sheet",
    label: "Rules sheet",
    about: "The rules that this tournament began with. Print one for each table.",
  },
  { value: "seating", label: "Seating", about: "How to run the day, and who sits where." },
  { value: "signs", label: "Table signs", about: "One for each table, with its players in every round." },
  { value: "slips", label: "Score slips", about: "One for each table and round, with the names on it." },
  { value: "spare_slips", label: "Blank slips", about: "For any table, in any round." },
  { value: "cards", label: "Player cards", about: "One for each player, to say where to sit." },
  { value: "standings", label: "Standings page", about: "Everyone’s name, to rank by pencil." },
];

function SomePapers({ first, ...props }: DayProps & { first: Wanted }) {
  const [chosen, choose] = useState(first);
  const offered = PAPERS.filter(({ value }) => value !== "changes" || props.saved.value.day.onPaper);
  const paper = offered.find(({ value }) => value === chosen) ?? offered[0];
  return (
    <DayPrintout {...props} title="Print the papers" wanted={paper?.value ?? "papers"}>
      <Choices label="Which papers" isBare choices={offered} value={paper?.value} set={choose} />
      <p class="detail">{paper?.about}</p>
    </DayPrintout>
  );
}

export const Papers = (props: DayProps) => <SomePapers {...props} first="papers" />;
export const ChangedPapers = (props: DayProps) => <SomePapers {...props} first="changes" />;

export function Results(props: DayProps) {
  const { final } = props.view;
  return (
    <DayPrintout {...props} title="Print the standings" wanted="results">
      {final && !final.is_in && <p>With a slip for the final table.</p>}
    </DayPrintout>
  );
}
