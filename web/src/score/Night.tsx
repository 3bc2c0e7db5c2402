import { useState } from "preact/hooks";
import { fileName, saveText } from "../device/files";
import { go, replace } from "../navigation/history";
import { shareAndTell, Title, useAttempt, Waiting, Wrong } from "../parts";
import { makeReady, printNow } from "../printing/printer";
import type { Json, Score } from "../python/bridge";
import { faultOf } from "../python/faults";
import { useCall } from "../python/hooks";
import { call } from "../python/runner";
import type { StoredNight } from "../storage/night-steps";
import { asWritten, lastChange, nights, undoChange } from "../storage/nights";
import type { Saved } from "../storage/shelf";
import { HandForm } from "./HandForm";
import { write } from "./log";
import { TableForm } from "./TableForm";

const NEXT = "next";

export async function saveNight({ title, value }: Saved<StoredNight>) {
  saveText(fileName(`${title} ${value.date}`, "yaml"), await call("nights.as_file", asWritten(value)));
}

function Players({ score, pick }: { score: Score; pick: (what: number | string) => void }) {
  return (
    <>
      <div class="tiles">
        {score.players.map(({ name, total, playing, out }, player) => (
          <button
            type="button"
            class="player"
            key={name}
            disabled={!playing || score.is_over}
            onClick={() => pick(player)}
          >
            <bdi>{name}</bdi> <b>{total}</b>{" "}
            <span>
              {out ? "out" : !playing ? "has left" : name === score.dealer && !score.is_over ? "deals" : "\u00a0"}
            </span>
          </button>
        ))}
      </div>
      <div class="buttons">
        {!score.is_over && (
          <button type="button" onClick={() => pick("nobody")}>
            Nobody won, or a tie
          </button>
        )}
        <button type="button" onClick={() => pick("table")}>
          {score.for_money ? "Join, leave or owe" : "Join or leave"}
        </button>
      </div>
    </>
  );
}

/** Writing the entry at `place` in the log, with the table as it stood then. */
function Entering({ saved: { id, value }, place, what }: { saved: Saved<StoredNight>; place: string; what?: string }) {
  const night = asWritten(value);
  const index = place === NEXT ? undefined : value.log.findIndex((item) => item.id === place);
  const { value: score, fault } = useCall("nights.score", { ...night, log: night.log.slice(0, index) });
  const written = useCall("nights.score", { ...night, log: index === undefined ? [] : night.log }).value?.lines[
    index ?? 0
  ];
  const [message, attempt] = useAttempt();
  if (!score) return fault ? <Wrong message={fault.message} /> : <Waiting />;
  async function enter(entry?: Json) {
    await write(id, place === NEXT ? undefined : place, entry).catch((error) => {
      const fault = faultOf(error);
      if (index === undefined || fault.index === index) throw fault;
      throw new Error(`a later entry would no longer fit: ${fault.message}`);
    });
    replace({ screen: "night", id });
  }
  const who = score.players[Number(what)]?.name;
  return (
    <>
      <Title>
        {what === "table"
          ? "Between hands"
          : who
            ? `How did ${who} end it?`
            : what
              ? "Nobody won, or a tie"
              : "Correct this entry"}
      </Title>
      {written && <p class="warning">The pad has: {written.story}</p>}
      {what === "table" ? (
        <TableForm score={score} enter={enter} />
      ) : what ? (
        <HandForm score={score} who={who} enter={enter} was={index === undefined ? undefined : night.log[index]} />
      ) : (
        <>
          <p>Tap whoever really ended it. The totals are those from before.</p>
          <Players score={score} pick={(picked) => replace({ screen: "night", id, place, what: String(picked) })} />
          <p>
            <button type="button" onClick={() => attempt(enter)}>
              Delete this entry
            </button>
          </p>
          <Wrong message={message} />
        </>
      )}
      <button type="button" onClick={() => replace({ screen: "night", id })}>
        Cancel
      </button>
    </>
  );
}

function Board({ saved }: { saved: Saved<StoredNight> }) {
  const { id, value } = saved;
  const night = asWritten(value);
  const { value: score, fault } = useCall("nights.score", night);
  const [message, attempt] = useAttempt();
  const [shared, setShared] = useState("");
  if (!score) return fault ? <Wrong message={fault.message} /> : <Waiting />;
  const change = lastChange(value);
  const last = change?.label ? undefined : score.lines.at(-1);
  return (
    <>
      <Title>{score.title}</Title>
      <p>{score.is_over ? "The game is over." : "Tap whoever ended the hand."}</p>
      <Players score={score} pick={(what) => go({ screen: "night", id, place: NEXT, what: String(what) })} />
      <div role="status">
        {change && (
          <section class="answer">
            {change.label && <p>{change.label}</p>}
            <p class="verdict">{last?.story}</p>
            {last?.payments.map((paid) => (
              <p key={paid}>{paid}</p>
            ))}
            <button type="button" onClick={() => attempt(async () => undoChange(id, change.id))}>
              Undo
            </button>
          </section>
        )}
      </div>
      <h2>Where things stand</h2>
      {score.summary.map((line) => (
        <p key={line}>{line}</p>
      ))}
      <div class="buttons">
        <button type="button" onClick={async () => setShared(await shareAndTell(score.message))}>
          Share the result
        </button>
        <button type="button" onClick={() => attempt(() => saveNight(saved))}>
          Save the night
        </button>
        <button
          type="button"
          onClick={() => attempt(async () => makeReady(await call("printing.night_pad", night)).then(printNow))}
        >
          Print the pad
        </button>
        <a class="button" href="#nights">
          Other nights
        </a>
      </div>
      <p class="told" role="status">
        {shared}
      </p>
      <Wrong message={message} />
      {night.log.length > 0 && <h2>Tap a hand to correct it</h2>}
      {score.lines
        .map(({ hand, story }, index) => (
          <a class="button item" key={index} href={`#night/${id}/${value.log[index]?.id}`}>
            {hand ? `${hand}. ${story}` : story}
          </a>
        ))
        .reverse()}
    </>
  );
}

export function Night({ id, place, what }: { id: string; place?: string; what?: string }) {
  const saved = nights.all.value.find((night) => night.id === id);
  if (!saved)
    return (
      <>
        <Title>That night isn’t on this device</Title>
        <a class="button" href="#nights">
          See your nights
        </a>
      </>
    );
  return place ? <Entering saved={saved} place={place} what={what} /> : <Board saved={saved} />;
}
