import { useState } from "preact/hooks";
import { Choices } from "../parts/Choices";
import { TextBox } from "../parts/TextBox";
import { call } from "../python/runner";
import type { HandProps } from "./form";

/** What the table itself says that each player scored. A phone's number keys have no minus, so the sign is a choice. */
export function OwnAmounts({ form, asked, set }: HandProps) {
  const scores = form.scores ?? asked.suggestion ?? {};
  const [plus, minus] = asked.is_money ? ["Gets", "Pays"] : ["Adds", "Takes off"];
  const unit = form.unit || String(asked.units[0]?.value ?? "");
  const winner = form.who.length === 1 && form.way !== "caught" && form.way !== "showdown" ? form.who[0] : undefined;
  const [each, setEach] = useState("");
  async function fillIn(typed: string) {
    setEach(typed);
    set({ scores: await call("hand_form.each_pays", asked.seated, winner ?? "", typed), unit });
  }
  return (
    <fieldset>
      <legend>What each player scored</legend>
      {asked.units.length > 0 && (
        <Choices
          label="In"
          isBare
          choices={asked.units}
          value={unit}
          set={(unit) => set({ scores, unit: String(unit) })}
        />
      )}
      {asked.is_money && winner && (
        <TextBox label={`What each pays ${winner}`} mode="decimal" value={each} set={fillIn} />
      )}
      {asked.seated.map((name) => {
        const typed = scores[name] ?? "";
        const [isMinus, amount] = [/^[-−]/.test(typed), typed.replace(/^[-−+]/, "")];
        const give = (isMinus: boolean, amount: string) =>
          set({ scores: { ...scores, [name]: (isMinus ? "-" : "") + amount }, unit });
        return (
          <div class="amount" key={name}>
            <bdi>{name}</bdi>
            <Choices
              label={`${name}: which way`}
              isBare
              choices={[
                { label: plus, value: false },
                { label: minus, value: true },
              ]}
              value={isMinus}
              set={(isMinus) => give(isMinus, amount)}
            />
            <input
              type="text"
              inputMode="decimal"
              autocomplete="off"
              aria-label={`${name}’s amount`}
              placeholder="0"
              value={amount}
              onInput={(event) => give(isMinus, event.currentTarget.value)}
            />
          </div>
        );
      })}
    </fieldset>
  );
}
