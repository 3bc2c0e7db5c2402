import { useMemo } from "preact/hooks";
import { asWay, type HandProps, NO_HAND } from "../hand/form";
import { HandResult } from "../hand/HandResult";
import { LastQuestions } from "../hand/LastQuestions";
import { useNumbers } from "../hand/Numbers";
import { WhoEnded } from "../hand/WhoEnded";
import { go } from "../navigation/history";
import { useAttempt } from "../parts/attempt";
import { Button } from "../parts/Button";
import { Choices } from "../parts/Choices";
import { ListRow } from "../parts/ListRow";
import { Stepper } from "../parts/Stepper";
import { Wrong } from "../parts/Wrong";
import type { HandForm, RefereeSetup } from "../python/bridge";
import { useCall, useRememberedCall } from "../python/hooks";
import { NEXT, put, startEntry } from "../score/entering";
import { newId } from "../storage/ids";
import { draft } from "../storage/kept";
import { asWritten } from "../storage/nights";
import { NotYet } from "../table/NotYet";
import { type SavedNight, tableInUse, tonight } from "../table/tonight";
import { handAmong } from "./kept";

const A_DROP: HandForm = { ...NO_HAND, way: "showdown" };
const USUAL_HANDS = 4;

type Props = { setup: RefereeSetup; kept: string; askMayDrop: () => void };
type AskingProps = Props & HandProps & { night?: SavedNight; isCurrent: boolean; clear: () => void };

function Shortcuts({ hasNames }: { hasNames: boolean }) {
  return (
    <>
      {!hasNames && <ListRow title="Use your names and your stake" to={{ screen: "seats" }} />}
      <ListRow title="Something else? Search the rules" to={{ screen: "rules" }} />
    </>
  );
}

function Asking({ setup, askMayDrop, night, isCurrent, clear, ...hand }: AskingProps) {
  const { form, asked, set } = hand;
  const { tiles, pad, shown } = useNumbers(hand);
  const [message, attempt] = useAttempt();
  const change = useMemo(newId, [JSON.stringify(form)]);
  const isNamed = form.who.length > 0 || !asked.who_prompt;
  const isChoosing = !form.who.length || form.way === "deal_win";
  const canAdd = night && (asked.result || asked.suggestion);

  function add(to: SavedNight) {
    if (asked.result) put(to, NEXT, asked.entry, { id: change, label: asked.result.verdict });
    else startEntry(to, NEXT, { hand: form });
    go(asked.result ? { screen: "score" } : { screen: "entry", ...NEXT });
    clear();
  }

  return (
    <>
      {isChoosing && (
        <Choices
          label="How did the hand end?"
          choices={asked.referee_ways}
          value={form.way}
          set={(way) => set({ ...asWay(form, way as HandForm["way"]), counts: {}, totals: {} })}
        />
      )}
      {isChoosing && form.way in asked.meanings && (
        <p class="detail">
          {asked.referee_ways.map(
            ({ label, value }) =>
              String(value) in asked.meanings && (
                <span key={label}>
                  <b>{label}:</b> {asked.meanings[String(value)]}.{" "}
                </span>
              ),
          )}
        </p>
      )}
      {isChoosing && asked.who_prompt && <WhoEnded {...hand} />}
      {tiles}
      <div aria-live="polite">
        <HandResult asked={shown} />
      </div>
      {isNamed && <LastQuestions {...hand} />}
      <Wrong message={message} />
      {isNamed && (
        <p class="links">
          {!isChoosing && (
            <Button look="link" onTap={() => set({ who: [] })}>
              Change who, or how
            </Button>
          )}
          {form.way === "showdown" && setup.has_bars && (
            <Button look="link" onTap={askMayDrop}>
              Was it allowed?
            </Button>
          )}
          <Button look="link" onTap={clear}>
            Start over
          </Button>
        </p>
      )}
      {!isNamed && <Shortcuts hasNames={Boolean(tonight.value)} />}
      {(pad || canAdd) && (
        <div class="actions">
          {pad || (
            <Button look="main" isOff={!isCurrent} onTap={() => attempt(() => night && add(night))}>
              Add to tonight’s score
            </Button>
          )}
        </div>
      )}
    </>
  );
}

export function WhoPays(props: Props) {
  const { setup, kept } = props;
  const hands = draft(`${kept}.hands`, String(Math.max(setup.fewest, Math.min(USUAL_HANDS, setup.seats.length))));
  const count = Math.min(setup.seats.length, Math.max(setup.fewest, Number(hands.value) || 0));
  const night = tonight.value;
  const played = night
    ? asWritten(night.value)
    : { rules: tableInUse.value.text, date: "", players: setup.seats.slice(0, count), log: [], is_under_way: true };
  const isOver = Boolean(useRememberedCall("board.board", played).value?.winner);
  const typed = draft(handAmong(kept, night?.id ?? count), A_DROP);
  const form = typed.value;
  const { value: asked, fault, isCurrent } = useCall("hand_form.asks", isOver ? { ...played, log: [] } : played, form);
  if (!asked) return <NotYet fault={fault} />;
  const set = (change: Partial<HandForm>) => {
    typed.value = { ...typed.value, ...change };
  };
  return (
    <>
      {!night && !form.who.length && setup.fewest < setup.seats.length && (
        <Stepper
          label="Players"
          least={setup.fewest}
          most={setup.seats.length}
          value={hands.value}
          set={(typed) => (hands.value = typed)}
        />
      )}
      <Asking {...props} {...{ form, asked, set, isCurrent }} night={isOver ? undefined : night} clear={typed.clear} />
    </>
  );
}
