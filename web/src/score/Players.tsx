import { useEffect } from "preact/hooks";
import { replace } from "../navigation/history";
import { useAttempt } from "../parts/attempt";
import { Button } from "../parts/Button";
import { NameRow } from "../parts/NameRow";
import { Wrong } from "../parts/Wrong";
import type { BetweenForm, PlayerTotal } from "../python/bridge";
import { useRememberedCall } from "../python/hooks";
import { Screen } from "../shell/Screen";
import { draft } from "../storage/kept";
import { asWritten } from "../storage/nights";
import { NotYet } from "../table/NotYet";
import type { SavedNight } from "../table/tonight";
import { NEXT, NOTHING_BETWEEN, startEntry } from "./entering";
import { rename } from "./renaming";
import { UndoBar } from "./UndoBar";

function enter(night: SavedNight, kind: BetweenForm["kind"], who = "") {
  startEntry(night, NEXT, { kind, between: { ...NOTHING_BETWEEN, who } });
  replace({ screen: "entry", ...NEXT });
}

function Player({ night, player: { name, seat } }: { night: SavedNight; player: PlayerTotal }) {
  const typed = draft(`rename.${night.id}.${name}`, name);
  const [message, attempt] = useAttempt();
  function save() {
    const renamed = typed.value.trim();
    if (renamed && renamed !== name) void attempt(() => rename(night, name, renamed).then(typed.clear));
  }
  useEffect(() => save, []); // leaving the screen saves it too
  return (
    <>
      <NameRow name={name} typed={typed} rename={save}>
        {seat !== "out" && (
          <Button key="seat" onTap={() => enter(night, seat === "away" ? "joins" : "leaves", name)}>
            <span class="unseen">{name} </span>
            {seat === "away" ? "Is back" : "Leaves"}
          </Button>
        )}
      </NameRow>
      <Wrong message={message} />
    </>
  );
}

export function Players({ night }: { night: SavedNight }) {
  const { value: board, fault } = useRememberedCall("board.board", asWritten(night.value));
  return (
    <Screen
      title="Tonight’s players"
      tab="score"
      back={{ screen: "score" }}
      actions={
        <Button look="main" onTap={() => enter(night, "joins")}>
          Someone joins
        </Button>
      }
    >
      <p class="detail">
        Type over a name to change it on every line. For someone who came or went earlier, tap the next line on the pad,
        then “Add one before it”.
      </p>
      {board ? (
        board.players.map((player) => <Player key={player.name} night={night} player={player} />)
      ) : (
        <NotYet fault={fault} />
      )}
      <UndoBar night={night} fromNowOn />
    </Screen>
  );
}
