import { useState } from "preact/hooks";
import { SignedAmount } from "../parts/SignedAmount";
import { TextBox } from "../parts/TextBox";
import { UnitChoice } from "../parts/UnitChoice";
import { call } from "../python/runner";
import type { HandProps } from "./form";

/** What the table itself says that each player scored. */
export function OwnAmounts({ form, asked, set }: HandProps) {
  const scores = form.scores ?? asked.suggestion ?? {};
  const unit = form.unit || String(asked.units[0]?.value ?? "");
  const winner = form.who.length === 1 && form.way !== "caught" && form.way !== "showdown" ? form.who[0] : undefined;
  const [each, setEach] = useState("");
  async function fillIn(typed: string) {
    setEach(typed);
    set({ unit }); // now, or it would take back a unit that is chosen during the wait
    set({ scores: await call("hand_form.each_pays", asked.seated, winner ?? "", typed) });
  }
  return (
    <fieldset>
      <legend>What each player scored</legend>
      <UnitChoice units={asked.units} unit={unit} set={(unit) => set({ scores, unit })} />
      {asked.is_money && winner && (
        <TextBox label={`What each pays ${winner}`} mode="decimal" value={each} set={fillIn} />
      )}
      {asked.seated.map((name) => (
        <SignedAmount
          key={name}
          name={name}
          signs={asked.is_money ? ["Gets", "Pays"] : ["Adds", "Takes off"]}
          placeholder="0"
          typed={scores[name] ?? (asked.is_money && winner && name !== winner ? "-" : "")}
          set={(typed) => set({ scores: { ...scores, [name]: typed }, unit })}
        />
      ))}
    </fieldset>
  );
}
