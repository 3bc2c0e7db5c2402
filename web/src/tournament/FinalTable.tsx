import { replace, whileHere } from "../navigation/history";
import { useAttempt } from "../parts/attempt";
import { Button } from "../parts/Button";
import { Names } from "../parts/Names";
import { Notice } from "../parts/Notice";
import { toggled } from "../parts/toggled";
import { Wrong } from "../parts/Wrong";
import { call } from "../python/runner";
import { Screen } from "../shell/Screen";
import { type DayProps, partOf, useChange } from "./day";
import { finalDraft } from "./drafts";

export function FinalTable({ saved: { id }, view: { final, final_choice: choice } }: DayProps) {
  const kept = finalDraft(id);
  const chosen = (kept.value ?? choice?.suggested ?? []).filter((name) => choice?.contenders.includes(name));
  const ifStillHere = whileHere();
  const change = useChange(id);
  const [message, attempt] = useAttempt();

  async function seat(label: string, names: string[]) {
    await change(label, async (day) => ({ text: await call("tournaments.with_final", day.text, names) }));
    kept.clear();
    ifStillHere(() => replace(partOf(id, "tables")));
  }

  const actions = choice && (
    <>
      <Wrong message={message} />
      {final && <Button onTap={() => attempt(() => seat("There’s no final table.", []))}>Have no final</Button>}
      <Button
        look="main"
        isOff={!chosen.length}
        onTap={() => attempt(() => seat("The final table is seated.", chosen))}
      >
        Seat the final table
      </Button>
    </>
  );
  return (
    <Screen title="A final table" tab="score" back={partOf(id, "tables")} actions={actions}>
      {choice ? (
        <>
          <p>{choice.about}</p>
          <Names
            label="Who plays it? The leaders come first."
            names={choice.contenders}
            chosen={chosen}
            tap={(name) => (kept.value = toggled(chosen, name))}
          />
        </>
      ) : (
        <Notice>A final table is seated once every slip is in, and until it has scores of its own.</Notice>
      )}
    </Screen>
  );
}
