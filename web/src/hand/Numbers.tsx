import { useState } from "preact/hooks";
import { Icon } from "../parts/Icon";
import type { HandProps } from "./form";

const MOST_DIGITS = 3;

/** A tile for each count or total that is asked for, and the number pad that types into them. */
export function useNumbers({ form, asked, set }: HandProps) {
  const field = asked.totals.length ? "totals" : "counts";
  const [names, typed] = [asked[field], form[field]];
  // `replaces`: as on a calculator, the first digit after a move starts a new number.
  const [cursor, setCursor] = useState<{ name?: string; replaces?: boolean; isAway?: boolean }>({});
  const at =
    names.find((name) => name === cursor.name) ?? (cursor.isAway ? undefined : names.find((name) => !typed[name]));
  const moveTo = (name?: string) => setCursor({ name, replaces: true, isAway: !name });

  function type(name: string, digits: string) {
    setCursor({ name });
    set({
      [field]: {
        ...typed,
        [name]: digits
          .replace(/\D/g, "")
          .replace(/^0+(?=\d)/, "")
          .slice(0, MOST_DIGITS),
      },
    });
  }

  function next() {
    const later = names.slice(names.indexOf(at ?? "") + 1);
    moveTo(later[0] ?? names.find((name) => name !== at && !typed[name]));
  }

  function tone(name: string) {
    if (asked.result?.caught.includes(name)) return "is-caught";
    return asked.result?.winners.includes(name) ? "has-won" : "";
  }

  const tiles = names.length > 0 && (
    <fieldset>
      <legend>{field === "totals" ? "The total that was dealt" : "What each hand counts"}</legend>
      <div class="counts">
        {names.map((name) => (
          <label key={name} class={`tile ${tone(name)} ${name === at ? "has-cursor" : ""}`}>
            <bdi>{name}</bdi>
            <input
              type="text"
              inputMode="none"
              autocomplete="off"
              aria-label={`${name}’s ${field === "totals" ? "total" : "count"}`}
              value={typed[name] === asked.all_spreads?.value ? "★" : (typed[name] ?? "")}
              onFocus={() => moveTo(name)}
              onClick={(event) => [moveTo(name), event.currentTarget.select()]}
              onInput={(event) => type(name, event.currentTarget.value)}
            />
            <span class="detail">{asked.result?.roles[name]}</span>
          </label>
        ))}
      </div>
      {field === "totals" && asked.all_spreads && at && (
        <button
          type="button"
          class="link"
          onClick={() => set({ totals: { ...typed, [at]: String(asked.all_spreads?.value) } })}
        >
          ★ {asked.all_spreads.label}
        </button>
      )}
    </fieldset>
  );

  const soFar = (at && typed[at]) || "";
  const digit = (key: string) => (
    <button type="button" key={key} onClick={() => at && type(at, (cursor.replaces ? "" : soFar) + key)}>
      {key}
    </button>
  );
  const isLast = at === names.at(-1) && names.every((name) => name === at || typed[name]);
  const pad = at && (
    <fieldset class="number-pad" aria-label={`Number pad, for ${at}`}>
      {[..."12345"].map(digit)}
      <button type="button" aria-label="Erase" onClick={() => type(at, soFar.slice(0, -1))}>
        <Icon name="erase" />
      </button>
      {[..."67890"].map(digit)}
      <button type="button" class="main" onClick={next}>
        {isLast ? "Done" : "Next"}
      </button>
    </fieldset>
  );
  return { tiles, pad };
}
