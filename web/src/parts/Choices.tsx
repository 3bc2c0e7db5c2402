import { useId } from "preact/hooks";

const SHORT = 14; // letters

type Props<Value> = {
  label: string;
  choices: { label: string; value: Value }[];
  value: Value | undefined;
  set: (value: Value) => void;
  /** The label is for a screen reader alone. */
  isBare?: boolean;
};

/** One of a few. Short ones sit side by side. */
export function Choices<Value>({ label, choices, value, set, isBare }: Props<Value>) {
  const name = useId();
  const chips = choices.length > 4 ? "chips in-threes" : "chips";
  return (
    <fieldset>
      <legend class={isBare ? "unseen" : ""}>{label}</legend>
      <div class={choices.every((choice) => choice.label.length <= SHORT) ? `choices ${chips}` : "choices"}>
        {choices.map((choice) => (
          <label class="choice" key={choice.label}>
            <input type="radio" name={name} checked={choice.value === value} onChange={() => set(choice.value)} />
            <span dir="auto">{choice.label}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Check({ label, isOn, set }: { label: string; isOn: boolean; set: (isOn: boolean) => void }) {
  return (
    <label class="check">
      <input type="checkbox" checked={isOn} onChange={() => set(!isOn)} /> {label}
    </label>
  );
}
