type Props = { card: string; isMarked?: boolean };

/** A rank, with its suit's sign if it has one yet. */
export function PlayingCard({ card, isMarked }: Props) {
  const [, rank, suit] = card.match(/^(.*?)([♠♥♦♣]?)$/) ?? [];
  return (
    <span class={`card${/[♥♦]/.test(card) ? " red" : ""}${isMarked ? " is-marked" : ""}`}>
      {rank === "joker" ? <small>Joker</small> : rank}
      <i>{suit}</i>
    </span>
  );
}
