import { TextBox } from "../parts/TextBox";
import { UnitChoice } from "../parts/UnitChoice";
import type { Pick, Stake, StakeControl } from "../python/bridge";
import { Answering } from "./Answering";

type Props = { label: string; units: Pick[]; stake: Stake; set: (stake: Stake) => void };

/** An amount, never apart from its unit. */
function StakeBoxes({ label, units, stake, set }: Props) {
  const isListed = units.some(({ value }) => value === stake.unit);
  return (
    <>
      <TextBox label={label} mode="decimal" value={stake.amount} set={(amount) => set({ ...stake, amount })} />
      <UnitChoice
        units={[...units, { label: "Other", value: "" }]}
        unit={isListed ? stake.unit : ""}
        set={(unit) => set({ ...stake, unit })}
      />
      {!isListed && (
        <TextBox
          label="What you play for"
          placeholder="matchsticks, €, £…"
          value={stake.unit}
          set={(unit) => set({ ...stake, unit })}
        />
      )}
    </>
  );
}

export function StakeView({ id, label, value, units }: StakeControl) {
  return (
    <Answering control={id} saved={value}>
      {(stake, set) => <StakeBoxes {...{ label, units, stake, set }} />}
    </Answering>
  );
}
