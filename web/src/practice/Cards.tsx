import { PlayingCard } from "../parts/PlayingCard";
import type { SeenCard } from "../python/bridge";

const spokenAs = (cards: SeenCard[]) =>
  cards.map(({ spoken, stands_for }) => (stands_for ? `${spoken} as ${stands_for}` : spoken)).join(", ");

/** Overlapped, as they lie on a table. */
export function Cards({ cards }: { cards: SeenCard[] }) {
  return (
    <span class="fanned" role="img" aria-label={spokenAs(cards) || "no cards"}>
      {cards.map((card, place) => (
        <span key={place} class={`${card.is_new ? "is-new" : ""} ${card.stands_for ? "is-standing-in" : ""}`}>
          <PlayingCard card={card.face} />
          {card.stands_for && <small class="stands-for">{card.stands_for}</small>}
        </span>
      ))}
    </span>
  );
}
