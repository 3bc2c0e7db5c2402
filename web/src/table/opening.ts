/** Bringing a table, a night or a tournament onto this device. One that is here already is opened, and not added again. */

import { replace } from "../navigation/history";
import type { OpenedTable } from "../python/bridge";
import { call } from "../python/runner";
import { draft } from "../storage/kept";
import { addNight, asWritten, nights } from "../storage/nights";
import { isSame } from "../storage/shapes";
import { addTable, chooseTable, tables } from "../storage/tables";
import { addTournament, tournaments } from "../storage/tournaments";

const LARGEST_FILE = 1024 * 1024;

/** What a scanned code had no room for. */
export const leftOnPaper = (table: string) => draft(`on-paper.${table}`, "");

/** Makes it the current table, and gives its id. */
export async function adopt(opening: (saved: Record<string, string>) => Promise<OpenedTable>): Promise<string> {
  const { text, title, saved_as, remark } = await opening(
    Object.fromEntries(tables.all.value.map(({ id, value }) => [id, value.text])),
  );
  const id =
    saved_as ?? tables.all.value.find(({ value }) => value.text === text)?.id ?? addTable(title, { text, logo: "" });
  chooseTable(id);
  if (remark) leftOnPaper(id).value = remark;
  return id;
}

export async function openLink(pasted: string) {
  await adopt((saved) => call("opening.link", pasted, saved));
  replace({ screen: "rules" });
}

function inBase64(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^data:[^,]*,?/, ""));
    reader.onerror = () => reject(new Error(`${file.name} can’t be read`));
    reader.readAsDataURL(file);
  });
}

/** A tournament's file may name its rules by theirs. */
const fromFile = (table: string) => draft(`from-file.${table}`, "");
const rulesFiles = () =>
  Object.fromEntries(tables.all.value.toReversed().map(({ id, value }) => [fromFile(id).value, value.text]));

export async function readFile(file: File) {
  if (file.size > LARGEST_FILE) throw new Error(`${file.name} is too large to be a table’s rules or a night’s score`);
  return call("opening.file", file.name, await inBase64(file), rulesFiles());
}

export async function openFile(file: File) {
  const { text, night, tournament } = await readFile(file);
  const table = await adopt((saved) => call("opening.table", text, file.name, saved));
  if (tournament) {
    const same = tournaments.all.value.find(({ value }) => value.day.text === tournament)?.id;
    return replace({ screen: "tournament", id: same ?? addTournament(tables.require(table).title, table, tournament) });
  }
  if (!night) {
    fromFile(table).value = file.name;
    return replace({ screen: "rules" });
  }
  const id = nights.all.value.find(({ value }) => isSame(asWritten(value), night))?.id;
  replace({ screen: "night", id: id ?? addNight(tables.require(table).title, { ...night, table }) });
}
