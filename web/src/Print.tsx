import { useState } from "preact/hooks";
import { fileName, saveText } from "./device/files";
import { appAddress } from "./navigation/history";
import { Input, Preview, Select, Title, useAttempt, Wrong } from "./parts";
import { fitted } from "./printing/fitting";
import { printNow, usePrintable } from "./printing/printer";
import type { Finished, Table } from "./python/bridge";
import { useCall } from "./python/hooks";
import { call, callProgress, stop } from "./python/runner";
import type { Saved } from "./storage/shelf";

const DOCUMENTS: [string, string][] = [
  ["sheet", "Rules sheet, for the table"],
  ["handout", "Handout, for a guest"],
  ["pad", "Score pad"],
  ["starter", "Starter page, for a child"],
  ["cards", "Player cards"],
  ["checklist", "Checklist, to agree on the rules"],
  ["odds", "The odds (takes a minute)"],
  ["event", "Tournament papers"],
];
const PAPERS: [string, string][] = [
  ["letter", "US Letter"],
  ["a4", "A4"],
];
const USUAL = {
  document: "sheet",
  paper: "",
  large_print: false,
  blank: false,
  withCode: true,
  rounds: "3",
  players: "",
  table_size: "",
};

function wholeNumber(label: string, typed: string): number | null {
  if (!/^\s*\d{0,4}\s*$/.test(typed)) throw new Error(`${label} must be a whole number`);
  return typed.trim() ? Number(typed) : null;
}

export function Print({ saved: { title, value: table } }: { saved: Saved<Table> }) {
  const about = useCall("tables.describe", table).value;
  const [chosen, setChosen] = useState(USUAL);
  const [made, setMade] = useState<Finished>();
  const [isWorking, setWorking] = useState(false);
  const [message, attempt] = useAttempt();
  const done = callProgress.value;
  const isReady = usePrintable(made?.html);
  const { document, withCode, ...options } = chosen;
  const paper = (chosen.paper || about?.paper) === "a4" ? ("a4" as const) : ("letter" as const);
  const takesCode = Boolean(appAddress) && ["sheet", "cards"].includes(document);

  function choose(change: Partial<typeof USUAL>) {
    setChosen((before) => ({ ...before, ...change }));
    setMade(undefined);
  }

  async function make() {
    const event = {
      rounds: wholeNumber("rounds", options.rounds) ?? 0,
      players: wholeNumber("players", options.players),
      table_size: wholeNumber("the most at a table", options.table_size),
    };
    setWorking(true);
    const order = { ...options, ...event, document, paper, link: takesCode && withCode ? appAddress : "" };
    setMade(
      await fitted((measured) => call("printing.document", table, order, measured)).finally(() => setWorking(false)),
    );
  }

  const check = (key: "large_print" | "blank" | "withCode", label: string) => (
    <label class="check">
      <input type="checkbox" checked={chosen[key]} onChange={() => choose({ [key]: !chosen[key] })} /> {label}
    </label>
  );
  return (
    <div class="beside">
      <div>
        <Title>Print</Title>
        <p dir="auto">{title}</p>
        <fieldset disabled={isWorking}>
          <Select label="What to print" value={document} choices={DOCUMENTS} set={(document) => choose({ document })} />
          <Select label="Paper" value={paper} choices={PAPERS} set={(paper) => choose({ paper })} />
          {check("large_print", "Large print")}
          {document === "checklist" && check("blank", "Leave it unmarked")}
          {takesCode && check("withCode", "With a QR code that opens these rules")}
          {document === "event" && (
            <>
              <Input label="Rounds" mode="numeric" value={chosen.rounds} set={(rounds) => choose({ rounds })} />
              <Input
                label="Players (blank for the names in your rules)"
                mode="numeric"
                value={chosen.players}
                set={(players) => choose({ players })}
              />
              <Input
                label="The most at a table (optional)"
                mode="numeric"
                value={chosen.table_size}
                set={(table_size) => choose({ table_size })}
              />
            </>
          )}
        </fieldset>
        <div class="buttons">
          {isWorking && <progress aria-label="Making the pages" value={done || undefined} />}
          {isWorking && (
            <button type="button" onClick={stop}>
              Stop
            </button>
          )}
          {!isWorking && (
            <button
              type="button"
              class="main"
              disabled={made && !isReady}
              onClick={() => (made ? printNow() : attempt(make))}
            >
              {made ? `Print ${made.pages} ${made.pages === 1 ? "page" : "pages"}` : "Make the pages"}
            </button>
          )}
          {made && (
            <button type="button" onClick={() => saveText(fileName(`${title} ${document}`, "html"), made.html)}>
              Save as a web page
            </button>
          )}
        </div>
        <Wrong message={message} />
        <p class="hint" role="status">
          {made && `${made.remark} Print at 100%, with the browser’s headers and footers off.`}
        </p>
      </div>
      <div>{made && <Preview html={made.html} title="The pages to print" />}</div>
    </div>
  );
}
