import { Button } from "../parts/Button";
import { Choices } from "../parts/Choices";
import { ListRow } from "../parts/ListRow";
import { Lines } from "../parts/Rich";
import type { PracticeSetup } from "../python/bridge";
import { useRememberedCall } from "../python/hooks";
import { Screen } from "../shell/Screen";
import { tell } from "../shell/Toast";
import { draft } from "../storage/kept";
import { type StoredGame, storedGame, tried } from "./kept";

const SEEDS = 2 ** 31;

function Lessons({ text }: { text: string }) {
  const { value: lessons, isCurrent } = useRememberedCall("lessons.listed", text);
  if (!isCurrent || !lessons?.length) return null;
  return (
    <>
      <h2>Try our house rules</h2>
      <p class="detail">A short position for each, with one move to make.</p>
      {lessons.map(({ topic, heading, told, is_starred }) => (
        <ListRow
          key={topic}
          to={{ screen: "lesson", topic }}
          title={
            <>
              {is_starred && <span class="star">★ </span>}
              {heading} {tried().value.includes(told) && <span class="badge">tried</span>}
            </>
          }
        />
      ))}
    </>
  );
}

export function Start({ text, setup, game }: { text: string; setup: PracticeSetup; game?: StoredGame }) {
  const size = draft("practice.players", 0);
  const players = setup.sizes.some(({ value }) => value === size.value) ? size.value : setup.usual_size;
  const kept = storedGame();
  function deal() {
    const sitting = { seed: Math.floor(Math.random() * SEEDS), players, hands: [[]] };
    kept.value = { rules: setup.key, sitting, isSeated: true };
    if (game) tell("A new game.", () => (kept.value = game));
  }
  const actions = (
    <>
      <Button look={game ? undefined : "main"} onTap={deal}>
        {game ? "New game" : "Deal me in"}
      </Button>
      {game && (
        <Button look="main" onTap={() => (kept.value = { ...game, isSeated: true })}>
          Sit back down
        </Button>
      )}
    </>
  );
  return (
    <Screen title="Practice" tab="practice" caption="Practice" actions={actions}>
      <h2 class="opening">Play a few hands first</h2>
      <p>
        {setup.aim} The others are the computer, and they play by this table’s rules. Nothing goes on the real score.
      </p>
      {setup.not_played.length > 0 && (
        <div class="not-played">
          <p class="detail">{setup.not_played_lead}</p>
          <Lines lines={setup.not_played} dir="auto" />
        </div>
      )}
      {setup.sizes.length > 1 && (
        <div class="sizes">
          <Choices
            label="Players, counting you"
            choices={setup.sizes}
            value={players}
            set={(chosen) => (size.value = Number(chosen))}
          />
        </div>
      )}
      <Lessons text={text} />
    </Screen>
  );
}
