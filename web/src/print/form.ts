/** What is chosen on the Print screen, and the order for Python that it comes to. */
import { appAddress } from "../navigation/history";
import type { PrintOrder } from "../python/bridge";
import { useRememberedCall } from "../python/hooks";
import { draft } from "../storage/kept";
import type { SavedTable } from "../table/tonight";
import { useOthers } from "./Against";
import { usePaper } from "./documents";

type Printable = { value: string; label: string; about: string; isSlow?: boolean; hasCode?: boolean };

export const DOCUMENTS: [Printable, ...Printable[]] = [
  { value: "sheet", label: "Rules sheet", about: "Every rule on one side, to lie on the table.", hasCode: true },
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

export function usePrintForm(table: SavedTable) {
  const about = useRememberedCall("tables.describe", table.value.text).value;
  const kept = draft(`print.${table.id}`, USUAL);
  const chosen = kept.value;
  const choose = (change: Partial<typeof USUAL>) => (kept.value = { ...kept.value, ...change });
  const document = DOCUMENTS.find(({ value }) => value === chosen.document) ?? DOCUMENTS[0];
  const takesCode = Boolean(appAddress && document.hasCode);
  const [fewest = 2, most = 8] = about?.seats ?? [];
  const roster = about?.names.length ?? 0;
  const players = chosen.players || String(roster >= fewest ? roster : most * 2);
  const others = useOthers(table.id);
  const compares = ["sheet", "handout", "checklist"].includes(chosen.document);
  const order: PrintOrder = {
    against: compares ? others.find(({ key }) => key === chosen.against)?.text : undefined,
    document: document.value,
    paper: usePaper(table),
    large_print: chosen.large_print,
    blank: chosen.blank,
    link: takesCode && chosen.withCode ? appAddress : "",
    rounds: Number(chosen.rounds) || 0,
    players: Number(players) === roster ? null : Number(players) || 0,
    table_size: Number(chosen.seats) || null,
  };
  return { chosen, choose, order, document, others, compares, takesCode, players, fewest, most };
}

export type PrintForm = ReturnType<typeof usePrintForm>;
