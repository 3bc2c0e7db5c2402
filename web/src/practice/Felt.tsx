import { Rich } from "../parts/Rich";
import type { Frame, Opponent } from "../python/bridge";
import { Cards } from "./Cards";
import { marks, type Picking } from "./picking";

function Seat({ name, cards, holding, did, wait, is_moving }: Opponent) {
  return (
    <li class={is_moving ? "is-moving" : ""}>
      <span class="backs" aria-hidden="true">
        {Array.from({ length: cards }, (_, place) => (
          <i key={place} />
        ))}
      </span>
      <span>
        <bdi>{name}</bdi> <span class="held">{holding}</span>
      </span>
      <span class="did">
        <Rich text={did} />
      </span>
      {wait && <span class="wait">{wait}</span>}
    </li>
  );
}

/** The other players, and the spreads that are down. */
export function Felt({ frame, picking }: { frame: Frame; picking: Picking }) {
  return (
    <div class="felt">
      <ul class={frame.opponents.length > 3 ? "opponents is-full" : "opponents"} aria-label="The other players">
        {frame.opponents.map((opponent) => (
          <Seat key={opponent.name} {...opponent} />
        ))}
      </ul>
      <div class="laid">
        {frame.spreads.map(({ whose, cards }, number) => {
          const move = picking.moveAt(String(number));
          return (
            <button
              key={number}
              type="button"
              class={`spot ${marks(picking, String(number))}`}
              onClick={picking.tapper(String(number))}
            >
              {move && <span class="unseen">{move}: </span>}
              <span class="label" dir="auto">
                {whose}
              </span>
              <Cards cards={cards} />
            </button>
          );
        })}
      </div>
    </div>
  );
}
