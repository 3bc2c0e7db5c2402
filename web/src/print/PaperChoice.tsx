import { Choices } from "../parts/Choices";
import type { PrintOrder } from "../python/bridge";
import { settings } from "../storage/settings";

const PAPERS = [
  { value: "letter" as const, label: "US Letter" },
  { value: "a4" as const, label: "A4" },
];

/** The choice is the device's, since it goes with the printer and not with a table. */
export function PaperChoice({ paper }: { paper: PrintOrder["paper"] }) {
  return (
    <Choices label="Paper" isBare choices={PAPERS} value={paper} set={(paper) => (settings.paper.value = paper)} />
  );
}
