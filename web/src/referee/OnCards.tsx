import { useId, useState } from "preact/hooks";
import { Button } from "../parts/Button";
import { Icon } from "../parts/Icon";
import { PlayingCard } from "../parts/PlayingCard";
import { Wrong } from "../parts/Wrong";
import type { CardQuestion, RefereeSetup } from "../python/bridge";
import { useCall } from "../python/hooks";
import { draft } from "../storage/kept";
import { Ruling } from "./Ruling";

const MOST_CARDS = 15; // in one box
const SUIT_NAMES: Record<string, string> = { "♠": "Spades", "♥": "Hearts", "♦": "Diamonds", "♣": "Clubs" };
const lacksSuit = (card: string) => /^\w{1,2}$/.test(card);

type Props = { setup: RefereeSetup; text: string; kept: string; question: CardQuestion };

/** Cards are tapped in by rank. A suit may follow each at once, or be left until the referee needs it. */
export function OnCards({ setup, text, kept, question }: Props) {
  const labels = setup.boxes[question] ?? [];
  const typed = draft<string[][]>(
    `${kept}.${question}`,
    labels.map(() => []),
  );
  const boxes = typed.value;
  const [at, setAt] = useState(0);
  const group = useId();
  const { value: ruling, fault } = useCall("rulings.on_cards", text, question, boxes);
  const cards = boxes[at] ?? [];
  const setCards = (changed: string[], box = at) => {
    typed.value = boxes.with(box, changed);
  };
  const markedBox = cards.some(lacksSuit) ? at : boxes.findIndex((box) => box.some(lacksSuit));
  const marked = boxes[markedBox]?.findIndex(lacksSuit) ?? -1;
  const takesSuits = question !== "deal" || ruling?.wants_suits || cards.some((card) => /[♠♥♦♣]/.test(card));

  function startOver() {
    typed.clear();
    setAt(0);
  }

  function giveSuit(suit: string) {
    const box = boxes[markedBox] ?? [];
    setCards(box.with(marked, box[marked] + suit), markedBox);
  }

  return (
    <>
      {labels.map(
        (label, box) =>
          (box < 2 || Boolean(boxes[box - 1]?.length || boxes[box]?.length)) && (
            <label key={label}>
              <input type="radio" class="unseen" name={group} checked={box === at} onChange={() => setAt(box)} />
              <span class="card-box">
                <span class="detail">{label}</span>

                <span class="cards">
                  {boxes[box]?.map((card, place) => (
                    <PlayingCard
                      key={place}
                      card={card}
                      isMarked={ruling?.wants_suits && box === markedBox && place === marked}
                    />
                  ))}
                </span>
              </span>
            </label>
          ),
      )}
      <div aria-live="polite">
        {ruling?.verdict ? <Ruling verdict={ruling.verdict} /> : <p class="detail">{ruling?.message}</p>}
      </div>
      <Wrong message={fault?.message} />
      {boxes.some((box) => box.length) && (
        <p class="links">
          <Button look="link" onTap={startOver}>
            Start over
          </Button>
        </p>
      )}
      <div class="actions">
        <fieldset class="card-pad" aria-label="Cards to tap">
          {setup.ranks.map((rank) => (
            <Button key={rank} isOff={cards.length >= MOST_CARDS} onTap={() => setCards([...cards, rank])}>
              {rank === "joker" ? "Joker" : rank}
            </Button>
          ))}
          <div class="suits">
            {takesSuits &&
              setup.suits.map((suit) => (
                <button
                  type="button"
                  key={suit}
                  class={/[♥♦]/.test(suit) ? "red" : ""}
                  aria-label={SUIT_NAMES[suit]}
                  disabled={marked < 0}
                  onClick={() => giveSuit(suit)}
                >
                  {suit}
                </button>
              ))}
            <button
              type="button"
              aria-label="Erase"
              disabled={!cards.length}
              onClick={() => setCards(cards.slice(0, -1))}
            >
              <Icon name="erase" />
            </button>
          </div>
        </fieldset>
      </div>
    </>
  );
}
