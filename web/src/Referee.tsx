import { useState } from "preact/hooks";
import { Select, Title, useAttempt, Waiting, Wrong } from "./parts";
import type { Description, Ruling, Table } from "./python/bridge";
import { useCall } from "./python/hooks";
import { call } from "./python/runner";
import type { Saved } from "./storage/shelf";

const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
const SUITS = { "♠": "spades", "♥": "hearts", "♦": "diamonds", "♣": "clubs" };

type Dispute = { label: string; boxes: string[]; hint?: string };

function disputes({ words, seats, names }: Description): Record<string, Dispute> {
  const others = Array.from({ length: seats[1] - 1 }, (_, seat) => `Hand ${seat + 2}`);
  const hint = "Go clockwise. Tap each hand’s cards, or type its count. Leave empty seats blank.";
  const named = ` To name a player, type ${names[0] ?? "Ray"}=9.`;
  return {
    spread: { label: `Does this make a ${words.spread}?`, boxes: ["The cards"] },
    hit: { label: `Can I ${words.hit} this?`, boxes: ["Cards to add", "Already on the table"] },
    deal: { label: "Is this a tonk?", boxes: ["The hand as dealt"] },
    drop: {
      label: `Who won the ${words.drop}, and who pays?`,
      boxes: [`Hand 1, which made the ${words.drop}`, ...others],
      hint: hint + named,
    },
    stock_out: {
      label: "Who wins with no stock left?",
      boxes: ["Hand 1, left of the dealer", ...others],
      hint: hint + named,
    },
    hand: { label: "How low can this hand go?", boxes: ["The hand", "On the table", "Also on the table"] },
  };
}

/** A rank and then a suit makes a card. */
function Keypad({ type }: { type: (change: (text: string) => string) => void }) {
  const key = (label: string, change: (text: string) => string, name = label) => (
    <button
      type="button"
      key={label}
      aria-label={name}
      class={"♥♦".includes(label) ? "red" : ""}
      onClick={() => type(change)}
    >
      {label}
    </button>
  );
  return (
    <fieldset class="keypad" aria-label="Tap a rank, then a suit">
      {RANKS.map((rank) => key(rank, (text) => `${text} ${rank}`.trimStart()))}
      {key("Joker", (text) => `${text} joker`.trimStart())}
      {key("⌫", (text) => text.replace(/\s*\S+\s*$/, ""), "Take back a card")}
      {Object.entries(SUITS).map(([suit, name]) => key(suit, (text) => text.replace(/[♠♥♦♣]?$/, suit), name))}
    </fieldset>
  );
}

function Answer({ ruling }: { ruling: Ruling }) {
  return (
    <section
      class={ruling.legal ? "answer" : "answer refused"}
      ref={(shown) => shown?.scrollIntoView({ block: "nearest" })}
    >
      {ruling.rows.map(({ name, note, picture }, row) => (
        <div class="held" key={row}>
          <p>
            <b>{name}</b> {note}
          </p>
          {picture && (
            <img
              src={`data:image/svg+xml,${encodeURIComponent(picture.svg)}`}
              alt={picture.description}
              width={picture.width * 1.5}
            />
          )}
        </div>
      ))}
      {ruling.lines.map(({ text, is_verdict }) => (
        <p key={text} class={is_verdict ? "verdict" : ""}>
          {text}
        </p>
      ))}
    </section>
  );
}

function Asking({ table, question, dispute }: { table: Table; question: string; dispute: Dispute }) {
  const [hands, setHands] = useState(dispute.boxes.map(() => ""));
  const [active, setActive] = useState(0);
  const [ruling, setRuling] = useState<Ruling>();
  const [message, attempt] = useAttempt();
  function type(box: number, change: (text: string) => string) {
    setHands((before) => before.map((text, other) => (other === box ? change(text) : text)));
    setRuling(undefined);
  }
  function ask(event: Event) {
    event.preventDefault();
    const given = hands.filter((text, box) => text.trim() || !box);
    void attempt(async () => setRuling(await call("rulings.ruling", table, question, given)));
  }
  return (
    <form onSubmit={ask}>
      {dispute.hint && <p class="hint">{dispute.hint}</p>}
      {dispute.boxes.map((label, box) => (
        <div key={box}>
          <label class="field">
            {label}
            <input
              value={hands[box]}
              autocomplete="off"
              autocapitalize="characters"
              spellcheck={false}
              onFocus={() => setActive(box)}
              onInput={({ currentTarget: { value } }) => type(box, () => value)}
            />
          </label>
          {box === active && <Keypad type={(change) => type(box, change)} />}
        </div>
      ))}
      <button type="submit" class="main">
        Ask the referee
      </button>
      <Wrong message={message} />
      <div role="status">{ruling && <Answer ruling={ruling} />}</div>
    </form>
  );
}

export function Referee({ saved: { title, value: table } }: { saved: Saved<Table> }) {
  const { value: about, fault } = useCall("tables.describe", table);
  const [question, setQuestion] = useState("spread");
  const all = about ? disputes(about) : {};
  const dispute = all[question];
  return (
    <>
      <Title>Referee</Title>
      <p dir="auto">{title}</p>
      {fault && <Wrong message="these rules have a fault; mend it under Rules" />}
      {!about && !fault && <Waiting />}
      {dispute && (
        <>
          <Select
            label="The argument"
            value={question}
            choices={Object.entries(all).map(([key, { label }]) => [key, label])}
            set={setQuestion}
          />
          <Asking key={question + table.text} table={table} question={question} dispute={dispute} />
        </>
      )}
    </>
  );
}
