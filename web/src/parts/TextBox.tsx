import { useId } from "preact/hooks";

type Props = {
  label: string;
  value: string;
  set: (typed: string) => void;
  hint?: string;
  placeholder?: string;
  lines?: number;
  mode?: "numeric" | "decimal";
  longest?: number;
};

export function TextBox({ label, value, set, hint, placeholder, lines, mode, longest }: Props) {
  const id = useId();
  const shared = {
    id,
    value,
    placeholder,
    maxLength: longest,
    dir: "auto" as const,
    onInput: (event: Event) => set((event.target as HTMLInputElement).value),
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {hint && <span class="detail">{hint}</span>}
      {lines ? (
        <textarea rows={lines} {...shared} />
      ) : (
        <input type="text" inputMode={mode} autocomplete="off" {...shared} />
      )}
    </div>
  );
}
