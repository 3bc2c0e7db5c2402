import type { ComponentChildren } from "preact";
import { Button } from "../parts/Button";
import { PlayingCard } from "../parts/PlayingCard";
import { Rich } from "../parts/Rich";
import type { Frame } from "../python/bridge";
import { Piles } from "./Piles";
import { marks, type Picking } from "./picking";

type Props = { frame: Frame; picking: Picking; talk: ComponentChildren; children: ComponentChildren };

/** All that is within reach of a thumb. What is said comes first, so that nothing else moves when it grows. */
export function Dock({ frame, picking, talk, children }: Props) {
  const ways = picking.reply?.ways;
  const held = frame.hand.length;
  return (
    <div class="dock">
      {talk}
      {ways && (
        <fieldset class="ways">
          <legend>Which way?</legend>
          {ways.map(({ label, value }) => (
            <Button key={label} onTap={() => picking.choose(String(value))}>
              <span>
                <Rich text={label} />
              </span>
            </Button>
          ))}
        </fieldset>
      )}
      <Piles frame={frame} picking={picking} />
      <fieldset class={`own-cards ${held >= 7 ? "seven-across" : ""} ${held > 7 ? "in-rows" : ""}`}>
        <legend class="unseen">Your hand</legend>
        {frame.hand.map((card, place) => (
          <button
            key={place}
            type="button"
            class={card.is_new ? "is-new" : ""}
            aria-pressed={picking.picked.includes(place)}
            onClick={() => picking.isOn && picking.toggle(place)}
          >
            <span class="unseen">{card.spoken} </span>
            <span class="drawn" aria-hidden="true">
              <PlayingCard card={card.face} />
            </span>
            {card.tag && <small class="tag">{card.tag}</small>}
          </button>
        ))}
      </fieldset>
      <div class="calls">{children}</div>
    </div>
  );
}

/** These can always be tapped, so that the rule against them can be told. */
export function Calls({ buttons, picking }: { buttons: Record<string, string>; picking: Picking }) {
  return (
    <>
      {Object.entries(buttons).map(([place, label]) => (
        <button key={place} type="button" class={marks(picking, place)} onClick={picking.tapper(place)}>
          {label}
          {picking.moveAt(place) && <span class="unseen">, allowed now</span>}
        </button>
      ))}
    </>
  );
}
