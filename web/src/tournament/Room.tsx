import { back } from "../navigation/history";
import { Icon } from "../parts/Icon";
import { useArrival } from "../shell/Screen";
import { type DayProps, partOf } from "./day";

const MOST_COLUMNS = 4;
const ROWS_PER_COLUMN = 8;

/** The standings alone, as large as the screen allows. It follows slips that are typed in another tab. */
export function Room({ saved, view: { standings } }: DayProps) {
  const heading = useArrival();
  const count = standings.entrants.length;
  const columns = Math.min(Math.ceil(count / ROWS_PER_COLUMN / 1.5), MOST_COLUMNS);
  return (
    <main class="day-room" style={{ "--count": count, "--columns": columns, "--rows": Math.ceil(count / columns) }}>
      <div class="top">
        <h1 ref={heading} tabIndex={-1} dir="auto">
          {standings.headline}
        </h1>
        <button type="button" class="icon" aria-label="Close" onClick={() => back(partOf(saved.id, "standings"))}>
          <Icon name="close" />
        </button>
      </div>
      <ol>
        {standings.entrants.map(({ name, place, in_brief }) => (
          <li key={name} class={place === 1 ? "is-first" : ""}>
            <span>{place}</span> <bdi>{name}</bdi> <span>{in_brief}</span>
          </li>
        ))}
      </ol>
      <p>{standings.method}</p>
    </main>
  );
}
