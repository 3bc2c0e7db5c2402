import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { replace } from "../navigation/history";
import { Check, Choices } from "../parts/Choices";
import { Wrong } from "../parts/Wrong";
import { PrintButton, SavePage } from "../print/buttons";
import { useFitted } from "../print/documents";
import { Paper } from "../print/Paper";
import { PaperChoice } from "../print/PaperChoice";
import { printNow, usePrintable } from "../printing/printer";
import type { TournamentOrder } from "../python/bridge";
import { call } from "../python/runner";
import { Screen } from "../shell/Screen";
import { draft } from "../storage/kept";
import { settings } from "../storage/settings";
import { tables } from "../storage/tables";
import { noteOnDay } from "../storage/tournaments";
import { type DayProps, partOf } from "./day";

type Props = DayProps & { title: string; wanted: TournamentOrder["wanted"]; children?: ComponentChildren };

function Printout({ saved: { id, title: name, value }, view, title, wanted, children }: Props) {
  const isLarge = draft(`large-print.${id}`, false);
  const order: TournamentOrder = {
    wanted,
    text: value.day.text,
    on_paper: wanted === "changes" ? value.day.onPaper : "",
    logo: tables.get(value.table ?? "")?.value.logo ?? "",
    paper: settings.paper.value ?? view.paper,
    large_print: isLarge.value,
  };
  const { made, fault, isCurrent } = useFitted(JSON.stringify(order), (measurements) =>
    call("printing.tournament", order, measurements),
  );
  const ready = isCurrent ? made : undefined;
  const canPrint = usePrintable(ready?.html);

  function notePrinted() {
    if (wanted !== "results") noteOnDay(id, { isPrinted: true });
  }
  useEffect(() => {
    if (!canPrint) return;
    addEventListener("beforeprint", notePrinted); // from the browser's own menu
    return () => removeEventListener("beforeprint", notePrinted);
  }, [canPrint]);

  function print() {
    notePrinted();
    printNow();
  }

  const actions =
    ready && canPrint ? (
      <PrintButton pages={ready.pages} print={print} />
    ) : (
      !fault && <progress aria-label="Making the pages" />
    );
  return (
    <Screen
      title={title}
      tab="score"
      back={partOf(id, wanted === "results" ? "standings" : "tables")}
      actions={actions}
      beside={made && <Paper html={made.html} title="The pages to print" isStale={!isCurrent} />}
    >
      {children}
      <PaperChoice paper={order.paper} />
      <Check label="Large print" isOn={isLarge.value} set={(isOn) => (isLarge.value = isOn)} />
      <Wrong message={fault?.message} />
      {ready && (
        <>
          <p class="detail">Print on one side at 100%, with the browser’s headers and footers off.</p>
          <SavePage title={`${name} ${wanted}`} html={ready.html} onSave={notePrinted} />
        </>
      )}
    </Screen>
  );
}

const WHICH = [
  { label: "All of them", value: "papers" as const },
  { label: "Only those that changed", value: "changes" as const },
];

const ABOUT = {
  papers: "The seating, table signs, score slips, player cards and a page for the standings.",
  changes: "The new seating, with only the signs, slips and cards that must be replaced.",
};

function SomePapers({ asked, ...props }: DayProps & { asked: "papers" | "changes" }) {
  const { id, value } = props.saved;
  const wanted = value.day.onPaper ? asked : "papers";
  return (
    <Printout {...props} title="Print the papers" wanted={wanted}>
      <p>{ABOUT[wanted]}</p>
      {value.day.onPaper && (
        <Choices label="Which papers" isBare choices={WHICH} value={wanted} set={(part) => replace(partOf(id, part))} />
      )}
    </Printout>
  );
}

export const Papers = (props: DayProps) => <SomePapers {...props} asked="papers" />;
export const ChangedPapers = (props: DayProps) => <SomePapers {...props} asked="changes" />;

export function Results(props: DayProps) {
  const { final } = props.view;
  return (
    <Printout {...props} title="Print the standings" wanted="results">
      {final && !final.is_in && <p>With a slip for the final table.</p>}
    </Printout>
  );
}
