import { useState } from "preact/hooks";
import { replace, whileHere } from "../navigation/history";
import { useAttempt } from "../parts/attempt";
import { Button } from "../parts/Button";
import { Choices } from "../parts/Choices";
import { TextBox } from "../parts/TextBox";
import { Wrong } from "../parts/Wrong";
import { useCall } from "../python/hooks";
import { call } from "../python/runner";
import { Screen } from "../shell/Screen";
import { newId } from "../storage/ids";
import { clearDrafts, draft } from "../storage/kept";
import { addTable } from "../storage/tables";
import { NotYet } from "../table/NotYet";
import type { SavedTable } from "../table/tonight";

const UNDECIDED = { between: "", take: [] as string[], title: "Our Agreed Tonk" };

/** Only the differences, with one choice for each. Neither table changes: the result is a new one. */
export function Compare({ table, other }: { table: SavedTable; other: { title: string; text: string } }) {
  const [ours, theirs] = [table.value.text, other.text];
  const kept = draft("agree.choices", UNDECIDED);
  const chosen = kept.value.between === ours + theirs ? kept.value : UNDECIDED;
  const set = (change: Partial<typeof UNDECIDED>) => {
    kept.value = { ...chosen, between: ours + theirs, ...change };
  };
  const { take } = chosen;
  const { value: differences, fault } = useCall("agreeing.differences", ours, theirs);
  const { value: agreed, fault: refusal, isCurrent } = useCall("agreeing.agree", ours, theirs, take);
  const ifStillHere = whileHere();
  const [id] = useState(newId);
  const [message, attempt] = useAttempt();

  async function make(made: string) {
    const { text, title } = await call("tables.named", made, chosen.title);
    ifStillHere(() => replace({ screen: "rules" }));
    addTable(title, { text, logo: table.value.logo }, id);
    for (const prefix of ["agree.", "message.theirs."]) clearDrafts(prefix);
  }

  const actions = agreed?.clash ? (
    <div class="trouble is-wrong" role="alert">
      <p>{agreed.clash.explanation}</p>
      {agreed.clash.ways_out.map((way) => (
        <Button key={way.label} isOff={!isCurrent} onTap={() => set({ take: way.take })}>
          {way.label}
        </Button>
      ))}
    </div>
  ) : (
    <>
      <Wrong message={message || (isCurrent ? refusal?.message : "")} />
      <Button look="main" isOff={!isCurrent || !agreed} onTap={() => attempt(() => agreed && make(agreed.text))}>
        Make it a new table
      </Button>
    </>
  );

  return (
    <Screen
      title="Whose way will you play?"
      tab="rules"
      back={{ screen: "agree" }}
      actions={Boolean(differences?.length) && actions}
    >
      {!differences && <NotYet fault={fault} />}
      {differences?.length === 0 && <p>You both play the same game.</p>}
      {differences?.map((difference) => (
        <Choices
          key={difference.id}
          label={difference.heading}
          choices={[
            { label: `Ours: ${difference.ours}`, value: false },
            { label: `Theirs: ${difference.theirs}`, value: true },
          ]}
          value={take.includes(difference.id)}
          set={(isTheirs) =>
            set({ take: isTheirs ? [...take, difference.id] : take.filter((id) => id !== difference.id) })
          }
        />
      ))}
      {agreed?.cautions.map((caution) => (
        <p key={caution} class="notice">
          {caution}
        </p>
      ))}
      {Boolean(differences?.length) && (
        <TextBox label="What will you call it?" value={chosen.title} set={(title) => set({ title })} />
      )}
    </Screen>
  );
}
