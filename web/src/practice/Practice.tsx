import { useRememberedCall } from "../python/hooks";
import { Screen } from "../shell/Screen";
import { NotYet } from "../table/NotYet";
import { tableInUse } from "../table/tonight";
import { Game } from "./Game";
import { storedGame } from "./kept";
import { Start } from "./Start";

export function Practice() {
  const { text } = tableInUse.value;
  const { value: setup, fault, isCurrent } = useRememberedCall("practice.setup", text);
  if (!setup || !isCurrent) {
    return (
      <Screen title="Practice" tab="practice">
        <NotYet fault={fault} />
      </Screen>
    );
  }
  const stored = storedGame().value;
  const game = stored?.rules === setup.key ? stored : undefined; // under other rules, its moves mean nothing
  return game?.isSeated ? (
    <Game key={game.sitting.seed} text={text} setup={setup} game={game} />
  ) : (
    <Start text={text} setup={setup} game={game} />
  );
}
