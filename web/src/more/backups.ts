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
  const { tables, nights } = restore(await file.text());
  tell(
    tables + nights
      ? `Restored ${counted(tables, "table")} and ${counted(nights, "night")}.`
      : "All of that is here already.",
  );
  replace({ screen: "tables" });
}
