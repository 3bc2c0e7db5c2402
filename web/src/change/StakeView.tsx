import { Choices } from "../parts/Choices";
import { TextBox } from "../parts/TextBox";
import type { Pick, Stake, StakeControl } from "../python/bridge";
import { Answering } from "./Answering";

type Props = { label: string; units: Pick[]; stake: Stake; set: (stake: Stake) => void };

/** An amount, never apart from its unit. */
export function StakeBoxes({ label, units, stake, set }: Props) {
  const isListed = units.some(({ value }) => value === stake.unit);
  return (
    <>
      <TextBox label={label} mode="decimal" value={stake.amount} set={(amount) => set({ ...stake, amount })} />
      <Choices
        label="In"
        isBare
        choices={[...units, { label: "Other", value: "" }]}
        value={isListed ? stake.unit : ""}
        set={(unit) => set({ ...stake, unit: String(unit) })}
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
