import type { Pick } from "../python/bridge";
import { Choices } from "./Choices";

/** What an amount is in. Nothing, where there are no units. */
export function UnitChoice({ units, unit, set }: { units: Pick[]; unit: string; set: (unit: string) => void }) {
  return units.length ? (
    <Choices label="In" isBare choices={units} value={unit} set={(unit) => set(String(unit))} />
  ) : null;
}
