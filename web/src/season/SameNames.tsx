import { Button } from "../parts/Button";
import type { NamePair } from "../python/bridge";
import { tell } from "../shell/Toast";
import type { TwoNames } from "../storage/season-choices";
import { choicesAt, choose } from "./choices";

type Props = { table: string; pairs: NamePair[] };

const isOf = ({ name, into }: NamePair, names: TwoNames) => names.includes(name) && names.includes(into);

function put(table: string, list: "same" | "different", pair: NamePair, isIn: boolean) {
  choose(table, (before) => {
    const others = before[list].filter((names) => !isOf(pair, names));
    return { [list]: isIn ? [...others, [pair.name, pair.into]] : others };
  });
}

function answer(table: string, list: "same" | "different", pair: NamePair, isIn: boolean) {
  put(table, list, pair, isIn);
  tell(list === "same" && isIn ? pair.joined : "They count as two people.", () => put(table, list, pair, !isIn));
}

/** One at a time, so that the standings stay in view. */
export function NearMiss({ table, pairs }: Props) {
  const { same, different } = choicesAt(table);
  const pair = pairs.find((one) => ![...same, ...different].some((names) => isOf(one, names)));
  if (!pair) return null;
  return (
    <div class="trouble" key={pair.question}>
      <p>{pair.question}</p>
      <div class="buttons">
        <Button onTap={() => answer(table, "same", pair, true)}>Yes, one person</Button>
        <Button onTap={() => answer(table, "different", pair, true)}>No, two</Button>
      </div>
    </div>
  );
}

export function Joined({ table, pairs }: Props) {
  return (
    <>
      {pairs.map((pair) => (
        <p class="chosen detail" key={pair.joined}>
          {pair.joined}
          <Button look="link" onTap={() => answer(table, "same", pair, false)}>
            Count them apart
          </Button>
        </p>
      ))}
    </>
  );
}
