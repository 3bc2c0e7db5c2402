import { Waiting } from "../parts/Waiting";
import { usePrintable } from "../printing/printer";
import { isWide } from "../shell/wide";
import type { SavedTable } from "../table/tonight";
import { USUAL_ORDER, useDocument, usePaper } from "./documents";
import { Paper } from "./Paper";

const UNSEEN_DELAY = 2000; // ms: on a phone it is only for the browser's Print menu, so other work goes first

/** The sheet, beside the rules on a wide screen. It is what the browser's own Print menu prints. */
export function SheetBeside({ table }: { table: SavedTable }) {
  const order = { ...USUAL_ORDER, paper: usePaper(table) };
  const { made, fault, isCurrent } = useDocument(table, order, { after: isWide.value ? 0 : UNSEEN_DELAY });
  usePrintable(isCurrent ? made?.html : undefined);
  if (!isWide.value || fault) return null;
  return made ? (
    <Paper html={made.html} title="Your rules sheet" isStale={!isCurrent} />
  ) : (
    <Waiting>Making your sheet…</Waiting>
  );
}

/** While rules are being changed on a phone, a sheet that nobody sees would only slow each answer. */
export function SheetIfWide({ table }: { table: SavedTable }) {
  return isWide.value ? <SheetBeside table={table} /> : null;
}
