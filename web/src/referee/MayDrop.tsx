import { Button } from "../parts/Button";
import { Choices } from "../parts/Choices";
import { Stepper } from "../parts/Stepper";
import { TextBox } from "../parts/TextBox";
import { Wrong } from "../parts/Wrong";
import type { DropForm, RefereeSetup, WaitAnswer } from "../python/bridge";
import { useCall } from "../python/hooks";
import { draft } from "../storage/kept";
import { isSame } from "../storage/shapes";
import { Ruling } from "./Ruling";

const UNASKED: DropForm = { count: "", has_spread: null, waits: {} };
const YES_OR_NO = [
  { label: "Yes", value: true },
  { label: "No", value: false },
];

/** It asks only what these rules need. */
export function MayDrop({ setup, text, kept }: { setup: RefereeSetup; text: string; kept: string }) {
  const typed = draft(`${kept}.drop`, UNASKED);
  const form = typed.value;
  const set = (change: Partial<DropForm>) => {
    typed.value = { ...form, ...change };
  };
  const { value: verdict, fault } = useCall("rulings.drop_allowed", text, form);
  return (
    <>
      {setup.count_label && (
        <TextBox label={setup.count_label} mode="numeric" value={form.count} set={(count) => set({ count })} />
      )}
      {setup.spread_label && (
        <Choices
          label={setup.spread_label}
          choices={YES_OR_NO}
          value={form.has_spread ?? undefined}
          set={(has_spread) => set({ has_spread })}
        />
      )}
      {setup.waits.map(({ cause, label, choices, how_many }) => {
        const given = form.waits[cause];
        const answer = (change: Partial<WaitAnswer>) =>
          set({ waits: { ...form.waits, [cause]: { turns_ago: null, times: "1", ...given, ...change } } });
        return (
          <div key={cause}>
            <Choices
              label={label}
              choices={choices}
              value={given?.turns_ago}
              set={(ago) => answer({ turns_ago: ago as number | null })}
            />
            {how_many && given && given.turns_ago !== null && (
              <Stepper label={how_many} least={1} most={20} value={given.times} set={(times) => answer({ times })} />
            )}
          </div>
        );
      })}
      <div aria-live="polite">{verdict && <Ruling verdict={verdict} />}</div>
      <Wrong message={fault?.message} />
      {!isSame(form, UNASKED) && (
        <p class="links">
          <Button look="link" onTap={typed.clear}>
            Start over
          </Button>
        </p>
      )}
    </>
  );
}
