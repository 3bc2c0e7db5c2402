import { useState } from "preact/hooks";
import { asWay, type HandProps } from "../hand/form";
import { HandResult } from "../hand/HandResult";
import { LastQuestions } from "../hand/LastQuestions";
import { useNumbers } from "../hand/Numbers";
import { OwnAmounts } from "../hand/OwnAmounts";
import { WhoEnded } from "../hand/WhoEnded";
import { useAttempt } from "../parts/attempt";
import { Button } from "../parts/Button";
import { Check } from "../parts/Choices";
import { Names } from "../parts/Names";
import { Wrong } from "../parts/Wrong";
import type { HandAsks, HandForm, Json, NightData } from "../python/bridge";
import { useCall } from "../python/hooks";
import { call } from "../python/runner";
import { NotYet } from "../table/NotYet";

type Props = Omit<HandProps, "asked"> & {
  before: NightData;
  isFix: boolean;
  save: (entry: Json, label: string) => void;
};

const needsNothingMore = (asked: HandAsks) => !asked.counts.length && !asked.totals.length && !asked.has_side_bet;

function HowItEnded({ form, asked, set, choose }: HandProps & { choose: (change: Partial<HandForm>) => void }) {
  const isNamed = form.who.length > 0;
  return (
    <>
      {!isNamed && (
        <Names label="Who ended the hand?" names={asked.seated} chosen={[]} tap={(name) => set({ who: [name] })} />
      )}
      <div class="stack">
        {(isNamed ? asked.ways : asked.other_ways).map(({ label, value }) => (
          <Button key={label} onTap={() => choose(asWay(form, value as HandForm["way"]))}>
            {label} <span class="detail">{asked.meanings[String(value)]}</span>
          </Button>
        ))}
        {isNamed && (
          <>
            <Button onTap={() => set({ way: "caught", who: [] })}>{asked.as_catcher}</Button>
            <Check
              label="We scored this one our own way"
              isOn={form.scores !== null}
              set={(isOn) => set({ scores: isOn ? {} : null })}
            />
            <Button look="link" onTap={() => set({ who: [] })}>
              It was someone else
            </Button>
          </>
        )}
      </div>
    </>
  );
}

function Questions({ before, isFix, save, isCurrent, ...hand }: Props & HandProps & { isCurrent: boolean }) {
  const { form, asked, set } = hand;
  const { tiles, pad, shown } = useNumbers(hand);
  const [message, attempt] = useAttempt();
  // A tonk that was begun from a player's name is that player's alone.
  const [isNaming, setNaming] = useState(isFix || !form.who.length);

  /** Saves if that completes the hand, and otherwise shows what is still wanted. */
  async function finish(change: Partial<HandForm>, isComplete: (asked: HandAsks) => boolean) {
    const now = await call("hand_form.asks", before, { ...form, ...change });
    if (now.result && isComplete(now)) save(now.entry, now.result.verdict);
    else set(change);
  }

  function choose(change: Partial<HandForm>) {
    setNaming(!form.who.length);
    return attempt(() => finish(change, (now) => !isFix && !form.scores && needsNothingMore(now)));
  }

  async function add() {
    // The amounts on the screen may have been suggested for an earlier form.
    const scores = isSuggested && (isCurrent ? asked : await call("hand_form.asks", before, form)).suggestion;
    await finish(scores ? { scores } : {}, () => true);
  }

  const way = [...asked.ways, ...asked.other_ways].find(
    ({ value }) => value === form.way && (value !== "deal_win" || form.who.length === 1),
  );
  const isAskingWho = asked.who_prompt && (!form.who.length || (form.way === "deal_win" && isNaming));
  const hasOwnAmounts = form.scores !== null || asked.suggestion !== null;
  const isSuggested = form.scores === null && asked.suggestion !== null;
  if (!form.way) {
    return (
      <>
        <HowItEnded {...hand} choose={choose} />
        <Wrong message={message} />
      </>
    );
  }
  return (
    <>
      <p class="chosen">
        <b>{isAskingWho ? "" : way?.label}</b>
        <Button look="link" onTap={() => set({ way: "", who: [] })}>
          Change who, or how
        </Button>
      </p>
      {isAskingWho && <WhoEnded {...hand} />}
      {tiles}
      <LastQuestions {...hand} />
      {asked.suggestion && <HandResult asked={shown} />}
      {hasOwnAmounts && <OwnAmounts {...hand} />}
      <div aria-live="polite">{!asked.suggestion && <HandResult asked={shown} />}</div>
      <p class="links">
        {form.scores === null ? (
          !hasOwnAmounts && (
            <Button look="link" onTap={() => set({ scores: asked.usual })}>
              We scored it our own way
            </Button>
          )
        ) : (
          <Button look="link" onTap={() => set({ scores: null })}>
            Score it by the rules
          </Button>
        )}
      </p>
      <Wrong message={message} />
      <div class="actions">
        {pad}
        <Button look="main wide" isOff={isCurrent && !asked.result && !isSuggested} onTap={() => attempt(add)}>
          {isFix ? "Save the correction" : "Add to the score"}
        </Button>
      </div>
    </>
  );
}

export function HandEntry(props: Props) {
  const { value: asked, fault, isCurrent } = useCall("hand_form.asks", props.before, props.form);
  return asked ? <Questions {...props} asked={asked} isCurrent={isCurrent} /> : <NotYet fault={fault} />;
}
