import { useId } from "preact/hooks";

type Props = {
  label: string;
  /** As typed. */
  value: string;
  set: (typed: string) => void;
  least: number;
  most: number;
  means?: string;
  isBare?: boolean;
};

export function Stepper({ label, value, set, least, most, means, isBare }: Props) {
  const id = useId();
  const number = Number.parseInt(value, 10);
  const step = (by: number) => set(String(Number.isNaN(number) ? least : Math.min(most, Math.max(least, number + by))));
  return (
    <div class="stepper">
      <div>
        <label for={id} class={isBare ? "unseen" : ""}>
          {label}
        </label>
        {means && <span class="detail">{means}</span>}
      </div>
      <button type="button" aria-label={`Less: ${label}`} disabled={number <= least} onClick={() => step(-1)}>
        −
      </button>
      <input
        id={id}
        type="text"
        inputMode="numeric"
        autocomplete="off"
        value={value}
        onInput={(event) => set(event.currentTarget.value)}
      />
      <button type="button" aria-label={`More: ${label}`} disabled={number >= most} onClick={() => step(1)}>
        +
      </button>
    </div>
  );
}
