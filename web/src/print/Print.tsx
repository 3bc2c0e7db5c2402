import { useState } from "preact/hooks";
import { fileName, saveText } from "../device/files";
import { appAddress } from "../navigation/history";
import { Check, Choices } from "../parts/Choices";
import { ListRow } from "../parts/ListRow";
import { Stepper } from "../parts/Stepper";
import { printNow, usePrintable } from "../printing/printer";
import type { PrintOrder } from "../python/bridge";
import { useRememberedCall } from "../python/hooks";
import { callProgress, stop } from "../python/runner";
import { Screen } from "../shell/Screen";
import { isWide } from "../shell/wide";
import { draft } from "../storage/kept";
import { settings } from "../storage/settings";
import { NotYet } from "../table/NotYet";
import type { SavedTable } from "../table/tonight";
import { Unanswered } from "../table/Unanswered";
import { Against, useOthers } from "./Against";
import { PAPERS, useDocument, usePaper } from "./documents";
import { Paper } from "./Paper";

const DOCUMENTS = [
  { value: "sheet", label: "Rules sheet", about: "Every rule on one side, to lie on the table." },
  { value: "pad", label: "Score pad", about: "Blank rows for your way of scoring." },
  { value: "handout", label: "Handout", about: "A few pages that teach your game to a guest.", isSlow: true },
  { value: "cards", label: "Player cards", about: "A pocket card for every seat.", hasCode: true },
  { value: "starter", label: "First hand", about: "One side of big pictures, for a child." },
  { value: "checklist", label: "Checklist", about: "What tables differ on, to agree before you deal." },
  { value: "quiz", label: "Quiz", about: "Eight questions on your rules, with the answers on the back." },
  { value: "odds", label: "The odds", about: "Figures from thousands of hands. It takes a minute.", isSlow: true },
  { value: "event", label: "Tournament", about: "Seating, signs, score slips and standings.", isSlow: true },
];
const USUAL = {
  document: "sheet",
  large_print: false,
  blank: false,
  withCode: true,
  rounds: "3",
  players: "",
  seats: "",
  against: "",
};

export function Print({ table }: { table: SavedTable }) {
  const about = useRememberedCall("tables.describe", table.value.text).value;
  const kept = draft(`print.${table.id}`, USUAL);
  const chosen = kept.value;
  const choose = (change: Partial<typeof USUAL>) => (kept.value = { ...kept.value, ...change });
  const {
    value: document,
    about: described,
    isSlow,
    hasCode,
  } = DOCUMENTS.find(({ value }) => value === chosen.document) ?? {};
  const takesCode = Boolean(appAddress) && (hasCode || document === "sheet");
  const [fewest = 2, most = 8] = about?.seats ?? [];
  const roster = about?.names.length ?? 0;
  const players = chosen.players || String(roster >= fewest ? roster : most * 2);
  const others = useOthers(table.id);
  const compares = ["sheet", "handout", "checklist"].includes(chosen.document);
  const order: PrintOrder = {
    against: compares ? others.find(({ key }) => key === chosen.against)?.text : undefined,
    document: document ?? "sheet",
    paper: usePaper(table),
    large_print: chosen.large_print,
    blank: chosen.blank,
    link: takesCode && chosen.withCode ? appAddress : "",
    rounds: Number(chosen.rounds) || 0,
    players: Number(players) === roster ? null : Number(players) || 0,
    table_size: Number(chosen.seats) || null,
  };
  const [asked, setAsked] = useState("");
  const isWanted = !isSlow || asked === JSON.stringify(order);
  const { made, fault, isCurrent } = useDocument(table, isWanted ? order : undefined);
  const ready = isCurrent ? made : undefined;
  const canPrint = usePrintable(ready?.html);
  const paper = made && isWanted && <Paper html={made.html} title="The pages to print" isStale={!isCurrent} />;

  function action() {
    if (!isWanted) return <MainButton label="Make the pages" onTap={() => setAsked(JSON.stringify(order))} />;
    if (ready && canPrint)
      return <MainButton label={`Print ${ready.pages} ${ready.pages === 1 ? "page" : "pages"}`} onTap={printNow} />;
    if (fault) return null;
    return (
      <>
        <progress aria-label="Making the pages" value={(document === "odds" && callProgress.value) || undefined} />
        {isSlow ? (
          <button type="button" onClick={() => [setAsked(""), stop()]}>
            Stop
          </button>
        ) : (
          <span class="waiting">Making the pages…</span>
        )}
      </>
    );
  }

  return (
    <Screen title="Print" tab="rules" back={{ screen: "rules" }} actions={action()} beside={isWide.value && paper}>
      <Unanswered table={table.id} />
      <Choices
        label="What to print"
        isBare
        choices={DOCUMENTS}
        value={document}
        set={(document) => choose({ document })}
      />
      <p class="detail">{described}</p>
      {document === "event" && (
        <>
          <ListRow
            title="Run it from this app"
            detail="Check people in, reseat them, and keep the standings. It prints the papers too."
            to={{ screen: "tournaments" }}
          />
          <h2>Or only the papers</h2>
          <Stepper label="Rounds" least={1} most={20} value={chosen.rounds} set={(rounds) => choose({ rounds })} />
          <Stepper
            label="Players"
            means={order.players === null ? "Your table’s names" : "Numbered, to fill in on the day"}
            least={fewest}
            most={100}
            value={players}
            set={(players) => choose({ players })}
          />
          <Stepper
            label="The most at a table"
            least={fewest}
            most={most}
            value={chosen.seats || String(most)}
            set={(seats) => choose({ seats })}
          />
        </>
      )}
      <Choices
        label="Paper"
        isBare
        choices={[...PAPERS]}
        value={order.paper}
        set={(paper) => (settings.paper.value = paper)}
      />
      <Check label="Large print" isOn={chosen.large_print} set={(large_print) => choose({ large_print })} />
      {document === "checklist" && (
        <Check label="Leave it unmarked" isOn={chosen.blank} set={(blank) => choose({ blank })} />
      )}
      {takesCode && (
        <Check
          label="With a code that opens these rules"
          isOn={chosen.withCode}
          set={(withCode) => choose({ withCode })}
        />
      )}
      {fault && <NotYet fault={fault} />}
      {!isWide.value && paper}
      {compares && <Against others={others} chosen={chosen.against} set={(against) => choose({ against })} />}
      {ready && (
        <>
          <p class="detail">{ready.remark} Print at 100%, with the browser’s headers and footers off.</p>
          <p class="links">
            <button
              type="button"
              class="link"
              onClick={() => saveText(fileName(`${table.title} ${document}`, "html"), ready.html)}
            >
              Save as a web page
            </button>
          </p>
        </>
      )}
    </Screen>
  );
}

function MainButton({ label, onTap }: { label: string; onTap: () => void }) {
  return (
    <button type="button" class="main" key={label} onClick={onTap}>
      {label}
    </button>
  );
}
