import { useEffect, useRef, useState } from "preact/hooks";
import { tell } from "../shell/Toast";
import { Icon } from "./Icon";

type Props = {
  label: string;
  hint?: string;
  /** What one row is, as in "name". */
  noun: string;
  rows: string[];
  /** `removed` is the row that went, if one did. */
  set: (rows: string[], removed?: string) => void;
  isLong?: boolean;
  canMove?: boolean;
};

/** A box for each, and always a blank one to add another. */
export function TextRows({ label, hint, noun, rows, set, isLong, canMove }: Props) {
  const group = useRef<HTMLFieldSetElement>(null);
  const [toFocus, setToFocus] = useState<{ row: number }>();
  useEffect(() => toFocus && group.current?.querySelectorAll("input")[toFocus.row]?.focus(), [toFocus]);
  const shown = rows.at(-1) === "" ? rows : [...rows, ""];
  const name = (row: number) => `${noun.charAt(0).toUpperCase()}${noun.slice(1)} ${row + 1}`;

  function box(text: string, row: number) {
    const shared = {
      value: text,
      dir: "auto" as const,
      "aria-label": name(row),
      placeholder: row === shown.length - 1 ? `Add a ${noun}` : undefined,
      onInput: (event: Event) => set(shown.with(row, (event.target as HTMLInputElement).value)),
    };
    if (isLong) return <textarea rows={2} {...shared} />;
    const onKeyDown = (event: KeyboardEvent) => event.key === "Enter" && setToFocus({ row: row + 1 });
    return (
      <input
        type="text"
        autocomplete="off"
        autocapitalize="words"
        enterKeyHint="next"
        onKeyDown={onKeyDown}
        {...shared}
      />
    );
  }

  return (
    <fieldset ref={group}>
      <legend>{label}</legend>
      {hint && <p class="detail">{hint}</p>}
      {shown.map((text, row) => (
        <div class="text-row" key={row}>
          {box(text, row)}
          {canMove && row > 0 && text && (
            <button
              type="button"
              class="icon"
              aria-label={`Move ${text} up`}
              onClick={() => set(shown.toSpliced(row - 1, 2, text, shown[row - 1] ?? ""))}
            >
              <Icon name="up" />
            </button>
          )}
          {text && (
            <button
              type="button"
              class="icon"
              key={text}
              aria-label={`Remove ${text}`}
              onClick={() => set(shown.toSpliced(row, 1), text)}
            >
              <Icon name="close" />
            </button>
          )}
        </div>
      ))}
    </fieldset>
  );
}

/** A `set` for rows that are kept in a draft. Undo puts a removed one back in its place. */
export function withUndo(rows: () => string[], set: (rows: string[]) => void): Props["set"] {
  return (changed, removed) => {
    const place = rows().indexOf(removed ?? "");
    set(changed);
    if (removed) tell(`${removed} is off the list.`, () => set(rows().toSpliced(place, 0, removed)));
  };
}
