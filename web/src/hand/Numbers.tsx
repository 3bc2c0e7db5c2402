import { useRef, useState } from "preact/hooks";
import { Button } from "../parts/Button";
import { Icon } from "../parts/Icon";
import type { HandProps } from "./form";

const MOST_DIGITS = 3;

const asCount = (typed: string) => typed.replace(/\D|^0+(?=\d)/g, "").slice(0, MOST_DIGITS);

/** A tile for each count or total that is asked for, the number pad that types into them, and what may be `shown`. */
export function useNumbers({ form, asked, set }: HandProps) {
  const field = asked.totals.length ? "totals" : "counts";
  const [names, typed] = [asked[field], form[field]];
  // `replaces`: as on a calculator, the first digit after a move starts a new number.
  const [cursor, setCursor] = useState<{ name?: string; replaces?: boolean; isAway?: boolean }>({});
  const at =
    names.find((name) => name === cursor.name) ?? (cursor.isAway ? undefined : names.find((name) => !typed[name]));
  const group = useRef<HTMLDivElement>(null);
  const moveTo = (name?: string) => setCursor({ name, replaces: true, isAway: !name });
  const soFar = (at && typed[at]) || "";
  // The 3 of a 30 must not name a winner, with the table looking on.
  const shown = soFar.length === 1 && !cursor.replaces ? { ...asked, result: null, message: "" } : asked;

  function type(name: string, digits: string) {
    setCursor({ name });
    set({ [field]: { ...typed, [name]: asCount(digits) } });
  }

  function next() {
    const later = names.slice(names.indexOf(at ?? "") + 1);
    const following = later[0] ?? names.find((name) => name !== at && !typed[name]);
    moveTo(following);
    const hasKeyboard = group.current?.contains(document.activeElement);
    if (hasKeyboard) group.current?.querySelectorAll("input")[names.indexOf(following ?? "")]?.focus();
  }

  function tone(name: string) {
    if (shown.result?.caught.includes(name)) return "is-caught";
    return shown.result?.winners.includes(name) ? "has-won" : "";
  }

  const tiles = names.length > 0 && (
    <fieldset>
      <legend>{field === "totals" ? "The total that was dealt" : "What each hand counts"}</legend>
      <div class="counts" ref={group}>
        {names.map((name) => (
          <label key={name} class={`tile ${tone(name)} ${name === at ? "has-cursor" : ""}`}>
            <bdi>{name}</bdi>
            <input
              type="text"
              inputMode="none"
              autocomplete="off"
              aria-label={`${name}’s ${field === "totals" ? "total" : "count"}`}
              value={/\D/.test(typed[name] ?? "") ? "★" : (typed[name] ?? "")}
              onFocus={(event) => {
                moveTo(name);
                event.currentTarget.select();
              }}
              onClick={() => moveTo(name)}
              onInput={(event) => type(name, event.currentTarget.value)}
              onKeyDown={({ key }) => key === "Enter" && next()}
            />
            <span class="detail">{shown.result?.roles[name]}</span>
          </label>
        ))}
      </div>
      {field === "totals" && asked.all_spreads && at && (
        <Button look="link" onTap={() => set({ totals: { ...typed, [at]: String(asked.all_spreads?.value) } })}>
          ★ {asked.all_spreads.label}
        </Button>
      )}
    </fieldset>
  );

  const digit = (key: string) => (
    <Button key={key} onTap={() => at && type(at, (cursor.replaces ? "" : soFar) + key)}>
      {key}
    </Button>
  );
  const isLast = at === names.at(-1) && names.every((name) => name === at || typed[name]);
  const pad = at && (
    <fieldset class="number-pad" aria-label={`Number pad, for ${at}`}>
      {[..."12345"].map(digit)}
      <button type="button" aria-label="Erase" onClick={() => type(at, soFar.slice(0, -1))}>
        <Icon name="erase" />
      </button>
      {[..."67890"].map(digit)}
      <Button look="main" onTap={next}>
        {isLast ? "Done" : "Next"}
      </Button>
    </fieldset>
  );
  return { tiles, pad, shown };
}
