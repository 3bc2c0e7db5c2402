import { useEffect, useRef, useState } from "preact/hooks";
import { toggled } from "../parts/toggled";
import type { Pick, SeenCard, Try } from "../python/bridge";
import { faultOf } from "../python/faults";
import { once } from "./once";

type Tries = Record<string, Try>;
export type Picking = ReturnType<typeof usePicking>;
type Reply = { lines: string[]; isWrong?: boolean; ways?: Pick[]; place?: string };
type Props = {
  /** Changes whenever the position does. It is empty while there is no move to make. */
  position: string;
  hand: SeenCard[];
  ask(cards: string[]): Promise<Tries>;
  play(choice: string): void;
  /** True if there is no more to do about this refusal. */
  onRefusal?(tried: Try): boolean;
};

/** Cards are picked, and then a place is tapped. What that means, and whether it is allowed, is for Python to say. */
export function usePicking({ position, hand, ask, play, onRefusal }: Props) {
  const [state, setState] = useState<{ position: string; picked: number[]; reply?: Reply }>({ position, picked: [] });
  const { picked, reply } = state.position === position ? state : { picked: [] as number[], reply: undefined };
  const cards = picked.flatMap((place) => hand[place]?.code ?? []);
  const key = `${position} ${cards}`;
  const now = useRef(key);
  now.current = key;

  const [known, setKnown] = useState<{ key: string; tries: Tries }>();
  useEffect(() => {
    if (!position) return;
    ask(cards).then(
      (tries) => now.current === key && setKnown({ key, tries }),
      () => {}, // a tap asks again, and shows the fault
    );
  }, [key]);
  const tries = position && known?.key === key ? known.tries : undefined;
  const say = (reply: Reply) => setState({ position, picked, reply });

  function choose(choice: string) {
    now.current = "";
    setState({ position, picked: [] });
    play(choice);
  }

  async function tap(place: string) {
    if (!position) return;
    try {
      const tried = (tries ?? (await ask(cards)))[place];
      if (!tried || now.current !== key) return;
      const [first, second] = tried.ways;
      if (second) say({ lines: [], ways: tried.ways });
      else if (first) choose(String(first.value));
      else if (!onRefusal?.(tried)) say({ lines: [tried.why_not, tried.rule], isWrong: true });
    } catch (error) {
      say({ lines: [faultOf(error).message], isWrong: true });
    }
  }

  return {
    isOn: Boolean(position),
    picked,
    reply,
    choose,
    /** The name of the move, if one is allowed there. */
    moveAt: (place: string) => (tries?.[place]?.ways.length ? tries[place].label : undefined),
    tapper: (place: string) => once(`${place} ${cards}`, () => tap(place)),
    toggle(place: number) {
      setState({ position, picked: toggled(picked, place) });
    },
    suggest(cards: string[], place: string, why: string) {
      const picked: number[] = [];
      for (const code of cards) picked.push(hand.findIndex((card, at) => card.code === code && !picked.includes(at)));
      setState({ position, picked, reply: { lines: [why], place } });
    },
    say,
  };
}

/** The class of a place on the table, which is marked if the cards that are picked may go there. */
export function marks(picking: Picking, place: string) {
  return `${picking.moveAt(place) ? "is-allowed" : ""} ${picking.reply?.place === place ? "is-hinted" : ""}`;
}
