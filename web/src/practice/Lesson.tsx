import { useState } from "preact/hooks";
import { back, replace } from "../navigation/history";
import { Button } from "../parts/Button";
import type { LessonNow, Topic } from "../python/bridge";
import { useCall } from "../python/hooks";
import { call } from "../python/runner";
import { Screen } from "../shell/Screen";
import { NotYet } from "../table/NotYet";
import { tableInUse } from "../table/tonight";
import { Calls, Dock } from "./Dock";
import { Felt } from "./Felt";
import { note, pointedOut, tried } from "./kept";
import { usePicking } from "./picking";
import { usePlayback } from "./playback";
import { Showdown } from "./Showdown";
import { Talk } from "./Talk";

/** Null until the move has been tried. Then the choice, which is null if the move was not allowed. */
type Attempt = { choice: string | null } | null;
type Props = { now: LessonNow; isCurrent: boolean; attempt: Attempt; setAttempt(attempt: Attempt): void };

export function Lesson({ topic }: { topic: string }) {
  const [attempt, setAttempt] = useState<Attempt>(null);
  const { text } = tableInUse.value;
  const { value, fault, isCurrent } = useCall("lessons.lesson", text, topic as Topic, attempt?.choice ?? null);
  return (
    <Screen
      title={value?.rule.heading ?? "House rule"}
      tab="practice"
      back={{ screen: "practice" }}
      caption={value?.caption}
      isOnFelt={Boolean(value)}
    >
      {value ? <Position now={value} {...{ isCurrent, attempt, setAttempt }} /> : <NotYet fault={fault} />}
    </Screen>
  );
}

function Position({ now, isCurrent, attempt, setAttempt }: Props) {
  const { frames, made, shown } = now.playing;
  const playback = usePlayback(made.length ? "made" : "asked", frames.length);
  const frame = frames[playback.at];
  function finish(choice: string | null) {
    for (const kept of [tried(), pointedOut()]) note(kept, now.rule.told);
    playback.expect("made");
    setAttempt({ choice });
    return true;
  }
  const picking = usePicking({
    position: now.has_move && isCurrent && !attempt ? now.rule.topic : "",
    hand: frame?.hand ?? [],
    ask: (cards) => call("lessons.tries", tableInUse.value.text, now.rule.topic, cards),
    play: finish,
    onRefusal: ({ is_the_lesson }) => is_the_lesson && finish(null),
  });
  if (!frame) return null;

  const isAnswered = attempt && isCurrent && playback.isDone;
  const { reply } = picking;
  const asking = attempt && made.length ? [frame.said] : [reply?.lines[0], now.task];
  const talk = (
    <Talk
      lines={isAnswered ? [shown && made.length ? "" : now.answer] : asking}
      isWrong={reply?.isWrong}
      rule={isAnswered ? now.rule : undefined}
    />
  );
  const { next } = now;
  const onward = (
    <>
      <Button onTap={() => setAttempt(null)}>Again</Button>
      <Button
        look="main"
        onTap={() => (next ? replace({ screen: "lesson", topic: next }) : back({ screen: "practice" }))}
      >
        {next ? "Next rule" : "Done"}
      </Button>
    </>
  );
  if (isAnswered && shown && (made.length > 0 || !now.has_move)) {
    return (
      <div class="practice">
        {talk}
        <Showdown shown={shown} spreads={frame.spreads} />
        <div class="dock calls">{onward}</div>
      </div>
    );
  }
  return (
    <div class="practice">
      <Felt frame={frame} picking={picking} />
      <Dock frame={frame} picking={picking} talk={talk}>
        {isAnswered ? (
          onward
        ) : (
          <>
            {now.has_move && <Calls buttons={now.buttons} picking={picking} />}
            <Button look={now.has_move ? undefined : "main"} isOff={Boolean(attempt)} onTap={() => finish(now.choice)}>
              Show me
            </Button>
          </>
        )}
      </Dock>
    </div>
  );
}
