import { addressOf } from "./carried";

/** The licenses of everything in the app, as plain text. */
export async function readLicenses(): Promise<string> {
  const response = await fetch(addressOf("licenses.txt")).catch(() => undefined);
  if (!response?.ok) throw new Error("the licenses couldn’t be loaded; go online, and try again");
  return response.text();
}
