import { fileName, saveText } from "../device/files";
import { tables } from "../storage/tables";
import { settle } from "./answers";

export async function saveRules(id: string) {
  await settle();
  const { title, value } = tables.require(id);
  saveText(fileName(title, "yaml"), value.text);
}
