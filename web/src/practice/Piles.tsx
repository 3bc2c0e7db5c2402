import type { ComponentChildren } from "preact";
import { PlayingCard } from "../parts/PlayingCard";
import type { Frame } from "../python/bridge";
import { marks, type Picking } from "./picking";

type PileProps = { place: string; label: string; spoken: string; picking: Picking; children: ComponentChildren };

function Pile({ place, label, spoken, picking, children }: PileProps) {
  const move = picking.moveAt(place);
  return (
    <button type="button" class={`spot ${marks(picking, place)}`} onClick={picking.tapper(place)}>
      <span class="unseen">{move ? `${move}: ${spoken}` : spoken}</span>
      <span class="drawn" aria-hidden="true">
        {children}
        <span class="label">{move ?? label}</span>
      </span>
    </button>
  );
}

export function Piles({ frame, picking }: { frame: Frame; picking: Picking }) {
  const [top, second] = frame.discards.toReversed();
  return (
    <div class="piles">
      <p class="tally">
        <b>{frame.count}</b>
        {frame.wait && <span class="wait">{frame.wait}</span>}
      </p>
      <Pile place="stock" label="stock" spoken={`stock, ${frame.stock_left}`} picking={picking}>
        <span class={frame.stock ? "card back" : "card empty"}>
          <small>{frame.stock_left}</small>
        </span>
      </Pile>
      <div class="discards">
        {second && (
          <Pile place="second_discard" label="under" spoken={`second discard, ${second.spoken}`} picking={picking}>
            <PlayingCard card={second.face} />
          </Pile>
        )}
        <Pile place="discard" label="discards" spoken={`discards, ${top?.spoken ?? "empty"}`} picking={picking}>
          {top ? <PlayingCard key={top.code} card={top.face} /> : <span class="card empty" />}
        </Pile>
      </div>
    </div>
  );
}
