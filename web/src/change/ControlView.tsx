import { Choices } from "../parts/Choices";
import { Stepper } from "../parts/Stepper";
import { toggled } from "../parts/toggled";
import type { Control, NumberControl, RanksControl, ValuesControl } from "../python/bridge";
import { Answering } from "./Answering";
import { StakeView } from "./StakeView";
import { TextAnswer } from "./TextAnswer";
import { TotalsView } from "./TotalsView";

function NumberView({ id, label, value: saved, least, most, means, switch: toggle }: NumberControl) {
  return (
    <Answering control={id} saved={saved}>
      {(value, set) => (
        <>
          {toggle && (
            <Choices
              label={label}
              choices={[
                { label: toggle.off, value: false },
                { label: toggle.on, value: true },
              ]}
              value={value !== null}
              set={(isOn) => set(isOn ? String(toggle.start) : null)}
            />
          )}
          {value !== null && (
            <Stepper
              {...{ label, value, set, least, most }}
              means={value === saved ? means : means && "…"}
              isBare={Boolean(toggle)}
            />
          )}
        </>
      )}
    </Answering>
  );
}

function RanksView({ id, label, ranks, value: saved }: RanksControl) {
  return (
    <Answering control={id} saved={saved}>
      {(chosen, set) => (
        <fieldset>
          <legend>{label}</legend>
          <div class="ranks">
            {ranks.map(({ label, value }) => {
              const rank = value as number;
              const isOn = chosen.includes(rank);
              return (
                <button type="button" key={rank} aria-pressed={isOn} onClick={() => set(toggled(chosen, rank))}>
                  {label}
                </button>
              );
            })}
          </div>
        </fieldset>
      )}
    </Answering>
  );
}

function ValuesView({ label, ranks }: ValuesControl) {
  return (
    <fieldset>
      <legend>{label}</legend>
      <div class="values">
        {ranks.map((rank) => (
          <TextAnswer key={rank.id} control={rank.id} saved={rank.value ?? ""} label={rank.label} mode="numeric" />
        ))}
      </div>
    </fieldset>
  );
}

export function ControlView({ control }: { control: Control }) {
  switch (control.kind) {
    case "choice":
      return (
        <Answering control={control.id} saved={control.value}>
          {(value, set) => <Choices label={control.label} choices={control.choices} value={value} set={set} />}
        </Answering>
      );
    case "word":
      return <TextAnswer control={control.id} saved={control.value} label={control.label} />;
    case "number":
      return <NumberView {...control} />;
    case "ranks":
      return <RanksView {...control} />;
    case "values":
      return <ValuesView {...control} />;
    case "totals":
      return <TotalsView {...control} />;
    case "stake":
      return <StakeView {...control} />;
  }
}
