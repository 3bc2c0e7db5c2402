import { Grounded, Said } from "../hand/Grounds";
import { Payments } from "../hand/Payments";
import { Lines } from "../parts/Rich";
import type { HandShown, SeenSpread } from "../python/bridge";
import { Cards } from "./Cards";

/** Every hand, and who pays whom. */
export function Showdown({ shown, spreads }: { shown: HandShown; spreads: SeenSpread[] }) {
  return (
    <Grounded grounds={shown.grounds}>
      <Said grounds={shown.grounds} verdict={shown.verdict} />
      <ul class="shown">
        {shown.hands.map(({ name, cards, count, score, has_won }) => (
          <li key={name} class={has_won ? "has-won" : ""}>
            <span>
              <bdi>{name}</bdi>
              <span class="detail">{score}</span>
            </span>
            <Cards cards={cards} />
            <b>
              <span class="unseen">count </span>
              {count}
            </b>
          </li>
        ))}
      </ul>
      <Payments flows={shown.flows} />
      <Lines lines={shown.told} look="detail" />
      {spreads.length > 0 && (
        <div class="laid">
          {spreads.map(({ whose, cards }, number) => (
            <figure key={number}>
              <Cards cards={cards} />
              <figcaption class="detail">{whose}</figcaption>
            </figure>
          ))}
        </div>
      )}
    </Grounded>
  );
}
