import { useAttempt } from "../parts/attempt";
import { Button } from "../parts/Button";
import { Names } from "../parts/Names";
import { Rich } from "../parts/Rich";
import { TextBox } from "../parts/TextBox";
import { UnitChoice } from "../parts/UnitChoice";
import { Wrong } from "../parts/Wrong";
import type { BetweenAsks, BetweenForm, Json, NightData } from "../python/bridge";
import { useCall } from "../python/hooks";
import { call } from "../python/runner";
import { NotYet } from "../table/NotYet";

type Filling = { form: BetweenForm; set: (change: Partial<BetweenForm>) => void };
type Props = Filling & { before: NightData; isFix: boolean; save: (entry: Json, label: string) => void };

function Fields({ form, set, asked }: Filling & { asked: BetweenAsks }) {
  const pick = (field: "who" | "other", label: string, names: string[]) => (
    <Names label={label} names={names} chosen={[form[field]]} tap={(name) => set({ [field]: name })} />
  );
  const amount = (label: string) => (
    <>
      <TextBox label={label} mode="decimal" value={form.amount} set={(amount) => set({ amount })} />
      <UnitChoice units={asked.units} unit={form.unit || String(asked.units[0]?.value)} set={(unit) => set({ unit })} />
    </>
  );
  switch (form.kind) {
    case "joins":
      return (
        <>
          <TextBox label="Who sits down?" value={form.who} set={(who) => set({ who })} />
          {asked.away.length > 0 && pick("who", "Or who is back?", asked.away)}
          {pick("other", "Who plays just before them? You can skip this.", asked.seated)}
          {asked.asks_start && amount("The score that they start on")}
        </>
      );
    case "leaves":
      return pick("who", "Who leaves?", asked.seated);
    case "settled":
      return null;
    case "stake":
      return amount("The stake from here on");
    case "pays":
    case "paid":
      return (
        <>
          {pick("who", form.kind === "paid" ? "Who handed over money?" : "Who owes it?", asked.everyone)}
          {pick(
            "other",
            "To whom?",
            asked.everyone.filter((name) => name !== form.who),
          )}
          {amount("How much?")}
          {form.kind === "pays" && (
            <TextBox label="What for? You can skip this." value={form.reason} set={(reason) => set({ reason })} />
          )}
        </>
      );
  }
}

/** Anything on the pad that is not a hand. */
export function BetweenEntry({ before, isFix, save, form, set }: Props) {
  const { value: asked, fault, isCurrent } = useCall("entries.between", before, form);
  const [message, attempt] = useAttempt();
  if (!asked) return <NotYet fault={fault} />;
  async function finish() {
    const { entry, story } = await call("entries.between", before, form);
    if (entry) save(entry, story);
  }
  return (
    <>
      <Fields form={form} set={set} asked={asked} />
      <p class="verdict" aria-live="polite">
        {asked.entry && <Rich text={asked.story} />}
      </p>
      <Wrong message={message || asked.message} />
      <div class="actions">
        <Button look="main" isOff={isCurrent && !asked.entry} onTap={() => attempt(finish)}>
          {isFix ? "Save the correction" : "Add to the score"}
        </Button>
      </div>
    </>
  );
}
