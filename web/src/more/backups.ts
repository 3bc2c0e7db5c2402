import { saveText } from "../device/files";
import { replace } from "../navigation/history";
import { python } from "../python/runner";
import { tell } from "../shell/Toast";
import { backupText, restore } from "../storage/backup";
import { settle } from "../table/answers";

const counted = (number: number, noun: string) => `${number} ${noun}${number === 1 ? "" : "s"}`;

export const isBackup = (file: File) => /\.json$/i.test(file.name);

export async function saveBackup() {
  if (python.value.is === "ready") await settle();
  saveText(`tonkprint-backup-${new Date().toLocaleDateString("en-CA")}.json`, backupText());
}

export async function restoreBackup(file: File) {
  const { tables, nights, tournaments } = restore(await file.text());
  const besides = tournaments ? `, with ${counted(tournaments, "tournament")}` : "";
  tell(
    tables + nights + tournaments
      ? `Restored ${counted(tables, "table")} and ${counted(nights, "night")}${besides}.`
      : "All of that is here already.",
  );
  replace({ screen: "tables" });
}
