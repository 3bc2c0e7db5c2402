import { useState } from "preact/hooks";
import type { Entry, Score } from "../bridge";
import { fileName, saveText, share } from "../files";
import { print } from "../layout";
import { Title, useAttempt, Waiting, Wrong } from "../parts";
import { call, faultOf, useCall } from "../python";
import { go, replace } from "../route";
import { useSignal } from "../signal";
import { type KeptNight, nights, type Saved } from "../storage";
import { HandForm } from "./HandForm";
import { lastChange, undo, write } from "./log";
import { TableForm } from "./TableForm";

const NEXT = "next";

export async function saveNight({ title, value }: Saved<KeptNight>) {
  saveText(fileName(`${title} ${value.date}`, "yaml"), await call("nights.as_file", value));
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
            disabled={!playing || score.isOver}
            onClick={() => pick(player)}
          >
            <bdi>{name}</bdi> <b>{total}</b>{" "}
            <span>
              {out ? "out" : !playing ? "has left" : name === score.dealer && !score.isOver ? "deals" : "\u00a0"}
            </span>
          </button>
        ))}
      </div>
      <div class="buttons">
        {!score.isOver && (
          <button type="button" onClick={() => pick("nobody")}>
            Nobody won, or a tie
          </button>
        )}
        <button type="button" onClick={() => pick("table")}>
          {score.forMoney ? "Join, leave or owe" : "Join or leave"}
        </button>
      </div>
    </>
  );
}

/** Writing the entry at `place` in the log, with the table as it stood then. */
function Entering({
  saved: { id, value: night },
  place,
  what,
}: {
  saved: Saved<KeptNight>;
  place: string;
  what?: string;
}) {
  const index = place === NEXT ? undefined : Number(place);
  const { value: score, fault } = useCall("nights.score", { ...night, log: night.log.slice(0, index) });
  const asWritten = useCall("nights.score", { ...night, log: index === undefined ? [] : night.log }).value?.lines[
    index ?? 0
  ];
  const [message, attempt] = useAttempt();
  if (!score) return fault ? <Wrong message={fault.message} /> : <Waiting />;
  async function enter(...entries: Entry[]) {
    await write(id, index, entries).catch((error) => {
      const fault = faultOf(error);
      if (index === undefined || fault.index === index) throw fault;
      throw new Error(`a later entry would no longer fit: ${fault.message}`);
    });
    replace("night", id);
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
      {asWritten && <p class="warning">The pad has: {asWritten.story}</p>}
      {what === "table" ? (
        <TableForm score={score} enter={enter} />
      ) : what ? (
        <HandForm score={score} who={who} enter={enter} was={index === undefined ? undefined : night.log[index]} />
      ) : (
        <>
          <p>Tap whoever really ended it. The totals are those from before.</p>
          <Players score={score} pick={(picked) => replace("night", id, place, picked)} />
          <p>
            <button type="button" onClick={() => attempt(enter)}>
              Delete this entry
            </button>
          </p>
          <Wrong message={message} />
        </>
      )}
      <button type="button" onClick={() => replace("night", id)}>
        Cancel
      </button>
    </>
  );
}

function Board({ saved }: { saved: Saved<KeptNight> }) {
  const { id, value: night } = saved;
  const { value: score, fault } = useCall("nights.score", night);
  const [message, attempt] = useAttempt();
  const [shared, setShared] = useState("");
  if (!score) return fault ? <Wrong message={fault.message} /> : <Waiting />;
  const { at, added, removed } = lastChange(night);
  const last = added ? score.lines[at] : undefined;
  return (
    <>
      <Title>{score.title}</Title>
      <p>{score.isOver ? "The game is over." : "Tap whoever ended the hand."}</p>
      <Players score={score} pick={(what) => go("night", id, NEXT, what)} />
      <div role="status">
        {(last || !added) && (
          <section class="answer">
            {removed.length > 0 && <p>{added ? "Corrected:" : "An entry was deleted."}</p>}
            <p class="verdict">{last?.story}</p>
            {last?.payments.map((paid) => (
              <p key={paid}>{paid}</p>
            ))}
            <button type="button" onClick={() => attempt(() => undo(id))}>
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
        <button type="button" onClick={async () => setShared(await share(score.message))}>
          Share the result
        </button>
        <button type="button" onClick={() => attempt(() => saveNight(saved))}>
          Save the night
        </button>
        <button type="button" onClick={() => attempt(async () => print(await call("printing.night_pad", night)))}>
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
          <a class="button item" key={index} href={`#night/${id}/${index}`}>
            {hand ? `${hand}. ${story}` : story}
          </a>
        ))
        .reverse()}
    </>
  );
}

export function Night({ id, place, what }: { id: string; place?: string; what?: string }) {
  const saved = useSignal(nights.all).find((night) => night.id === id);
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
