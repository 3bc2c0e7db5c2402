import { Button } from "../parts/Button";
import type { GameNow, PracticeSetup, RunningTotal } from "../python/bridge";
import { faultOf } from "../python/faults";
import { useCall } from "../python/hooks";
import { call } from "../python/runner";
import { Screen } from "../shell/Screen";
import { NotYet } from "../table/NotYet";
import { Calls, Dock } from "./Dock";
import { Felt } from "./Felt";
import { KeepHand } from "./KeepHand";
import { isCoached, note, pointedOut, type StoredGame, storedGame } from "./kept";
import { keptLimits, useWorkingOutLimits } from "./limits";
import { once } from "./once";
import { marks, usePicking } from "./picking";
import { usePlayback } from "./playback";
import { Showdown } from "./Showdown";
import { Talk } from "./Talk";

type Props = { text: string; setup: PracticeSetup; game: StoredGame };

const keyOf = (number: number, made: string[]) => `${number} ${made}`;
const limitsKey = ({ setup, game }: Props) => `${setup.key} ${game.sitting.players}`;

export function Game(props: Props) {
  const { value, fault, isCurrent } = useCall(
    "practice.game",
    props.text,
    props.game.sitting,
    keptLimits(limitsKey(props)),
  );
  return (
    <Screen title="Practice" tab="practice" caption={value?.caption} isOnFelt={Boolean(value)}>
      {value ? <Table {...props} now={value} isCurrent={isCurrent} /> : <NotYet fault={fault} />}
      {fault && <Button onTap={() => storedGame().clear()}>Start over</Button>}
    </Screen>
  );
}

function Totals({ totals }: { totals: RunningTotal[] }) {
  return (
    <ul class="totals" aria-label="The score">
      {totals.map(({ name, total, is_out }) => (
        <li key={name}>
          <bdi>{name}</bdi> <b>{total}</b>
          {is_out && " out"}
        </li>
      ))}
    </ul>
  );
}

function Table(props: Props & { now: GameNow; isCurrent: boolean }) {
  const { text, setup, game, now, isCurrent } = props;
  const { frames, made, prompt, shown } = now.playing;
  const [coach, key] = [isCoached(), keyOf(now.number, made)];
  const unread = setup.house_rules.filter(({ told }) => !pointedOut().value.includes(told));
  const ruleAt = (at: number) =>
    frames
      .slice(0, at + 1)
      .flatMap(({ topics }) => topics.flatMap((topic) => unread.filter((rule) => rule.topic === topic)))[0];
  const playback = usePlayback(key, frames.length, (at) => Boolean(ruleAt(at)));
  const frame = frames[playback.at];
  useWorkingOutLimits(limitsKey(props), text, game.sitting.players, setup.has_drop_table);

  const past = game.sitting.hands.slice(0, now.number - 1);
  function goTo(hands: string[][], { isShown = true } = {}) {
    playback.expect(isShown ? keyOf(hands.length, hands.at(-1) ?? []) : "");
    storedGame().value = { ...game, sitting: { ...game.sitting, hands } };
  }
  const isAsStored = isCurrent || key === keyOf(game.sitting.hands.length, game.sitting.hands.at(-1) ?? []);
  const picking = usePicking({
    position: isAsStored && playback.isDone && !shown ? key : "",
    hand: frame?.hand ?? [],
    ask: (cards) => call("practice.tries", text, game.sitting, cards),
    play: (choice) => goTo([...past, [...made, choice]]),
  });
  if (!frame) return null;

  function hint() {
    if (!picking.isOn) return;
    call("practice.hint", text, game.sitting, keptLimits(limitsKey(props))).then(
      ({ cards, place, why }) => picking.suggest(cards, place, why),
      (error) => picking.say({ lines: [faultOf(error).message], isWrong: true }),
    );
  }
  const takeBack = () => isAsStored && goTo([...past, made.slice(0, -1)], { isShown: false });
  const leave = () => (storedGame().value = { ...game, isSeated: false });
  const { reply } = picking;
  const rule = ruleAt(playback.at);
  const ending = playback.isDone && shown;
  const told = ending ? [now.game_over] : [playback.isDone ? `${frame.said} ${prompt}` : frame.said];
  const talk = (
    <Talk
      lines={reply?.lines ?? told}
      isWrong={reply?.isWrong}
      remark={coach.value && !reply ? now.remark : ""}
      rule={reply ? undefined : rule}
      onRead={() => rule && note(pointedOut(), rule.told)}
    />
  );
  return (
    <div class="practice">
      <div class="tools">
        <Button isOff={!made.length} onTap={once("back", takeBack)}>
          Take back
        </Button>
        <button type="button" role="switch" aria-checked={coach.value} onClick={() => (coach.value = !coach.value)}>
          Coach<span aria-hidden="true">&nbsp;{coach.value ? "on" : "off"}</span>
        </button>
        <Button onTap={leave}>Get up</Button>
      </div>
      <Totals totals={ending ? now.totals : now.totals_before} />
      <p class="unseen" aria-live="polite">
        {ending && `${frame.said} ${ending.verdict}`}
      </p>
      {ending ? (
        <>
          {talk}
          <Showdown shown={ending} spreads={frame.spreads} />
          <KeepHand sitting={game.sitting} />
          <div class="dock calls">
            <Button look="main" onTap={now.game_over ? leave : once("next", () => goTo([...past, made, []]))}>
              {now.game_over ? "Done" : "Next hand"}
            </Button>
          </div>
        </>
      ) : (
        <>
          <Felt frame={frame} picking={picking} />
          <Dock frame={frame} picking={picking} talk={talk}>
            {playback.isDone ? (
              <>
                <Calls buttons={setup.buttons} picking={picking} />
                {picking.moveAt("pass") && (
                  <button type="button" class={marks(picking, "pass")} onClick={picking.tapper("pass")}>
                    {picking.moveAt("pass")}
                  </button>
                )}
                <Button onTap={hint}>Hint</Button>
              </>
            ) : (
              <Button onTap={playback.skip}>Skip ahead</Button>
            )}
          </Dock>
        </>
      )}
    </div>
  );
}
