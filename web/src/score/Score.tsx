import { useRef } from "preact/hooks";
import { useAwake } from "../device/awake";
import { NO_HAND } from "../hand/form";
import { go } from "../navigation/history";
import { Button, LinkButton } from "../parts/Button";
import { Notice } from "../parts/Notice";
import { Rich } from "../parts/Rich";
import type { Board, PlayerTotal } from "../python/bridge";
import { useRememberedCall } from "../python/hooks";
import { Screen } from "../shell/Screen";
import { isWide } from "../shell/wide";
import { asWritten } from "../storage/nights";
import { NotYet } from "../table/NotYet";
import type { SavedNight } from "../table/tonight";
import { isBegun, NEXT, startEntry, typedAt } from "./entering";
import { isUnfolded, Pad } from "./Pad";
import { RulesChanged } from "./RulesChanged";
import { UndoBar } from "./UndoBar";

const SEATS = { playing: "", away: "left", out: "out" };

function Tile({ player, isOver, onTap }: { player: PlayerTotal; isOver: boolean; onTap: () => void }) {
  const { name, total, seat, leads, deals } = player;
  return (
    <button
      type="button"
      class={leads ? "tile has-won" : "tile"}
      disabled={isOver || seat !== "playing"}
      onClick={onTap}
    >
      <bdi>{name}</bdi> <b>{total}</b>{" "}
      <span class="detail">
        {SEATS[seat] || (leads && (isOver ? "wins" : "ahead"))} {deals && <span class="badge">deals</span>}
      </span>
    </button>
  );
}

function NextHand({ night, board }: { night: SavedNight; board: Board }) {
  const typed = typedAt(night, NEXT).value;
  const goOn = () => go({ screen: "entry", ...NEXT });
  function begin(who: string[]) {
    startEntry(night, NEXT, { hand: { ...NO_HAND, who } });
    isUnfolded.value = false;
    goOn();
  }

  return (
    <>
      {typed && isBegun(typed) && <Notice action={["Finish it", goOn]}>One line isn’t on the pad yet.</Notice>}
      {board.winner ? (
        <h2 class="winner over-tiles">
          <Rich text={board.winner} />
        </h2>
      ) : (
        <h2 class="over-tiles">Who ended the hand?</h2>
      )}
      <div class={board.players.length === 3 || board.players.length > 4 ? "tiles in-threes" : "tiles"}>
        {board.players.map((player) => (
          <Tile key={player.name} player={player} isOver={Boolean(board.winner)} onTap={() => begin([player.name])} />
        ))}
      </div>
      {board.pot && <p class="detail">{board.pot}</p>}
      {board.winner ? (
        <LinkButton look="main wide" to={{ screen: "seats" }}>
          Play again
        </LinkButton>
      ) : (
        <Button look="wide" onTap={() => begin([])}>
          Something else happened
        </Button>
      )}
    </>
  );
}

export function Score({ night }: { night: SavedNight }) {
  useAwake();
  const { value: board, fault, isCurrent } = useRememberedCall("board.board", asWritten(night.value));
  const ids = useRef<string[]>([]); // of the log that the board shows, which may be a moment behind
  if (isCurrent) ids.current = night.value.log.map(({ id }) => id);
  const pad = board && <Pad board={board} ids={ids.current} showsAll={isWide.value} />;
  return (
    <Screen title="Score" tab="score" caption={board?.caption} beside={isWide.value && pad}>
      <RulesChanged />
      {board ? (
        <>
          {!isWide.value && pad}
          <UndoBar night={night} />
          <NextHand night={night} board={board} />
        </>
      ) : (
        <NotYet fault={fault} />
      )}
      <div class="buttons">
        <LinkButton to={{ screen: "settle" }}>{board?.for_money === false ? "Finish" : "Settle up"}</LinkButton>
        <LinkButton to={{ screen: "players" }}>Players</LinkButton>
        <LinkButton to={{ screen: "season" }}>Season</LinkButton>
      </div>
      <div class="buttons">
        <LinkButton to={{ screen: "date" }}>Change the date</LinkButton>
        <LinkButton to={{ screen: "tournaments" }}>Tournaments</LinkButton>
      </div>
    </Screen>
  );
}
