import { signal } from "@preact/signals";
import { go } from "../navigation/history";
import { format, type Route } from "../navigation/routes";
import { Button } from "../parts/Button";
import { Rich } from "../parts/Rich";
import type { Board, PadLine } from "../python/bridge";

const LATEST = 3; // lines, so that the names below them stay where the thumb expects

/** From a correction until the next hand, so that the corrected line is in sight. */
export const isUnfolded = signal(false);

function Line({ line, to, columns }: { line: PadLine; to: Route; columns: string[] }) {
  const { hand, label, story, cells, hold_up, is_open, has_own_amounts } = line;
  const name = (
    <>
      {hand && <b>{hand} </b>}
      <Rich text={cells.length ? label : story} />
    </>
  );
  return (
    <tr class={is_open ? "is-open" : ""} onClick={() => go(to)}>
      <th scope="row" colSpan={cells.length ? 1 : columns.length + 1}>
        <a href={format(to)}>
          <span>
            {name}
            {has_own_amounts && <small>our own amounts</small>}
            {hold_up && (
              <span class="detail">
                <Rich text={hold_up} />
              </span>
            )}
          </span>
        </a>
      </th>
      {cells.map(({ amount, count, tone }, column) => (
        <td key={columns[column]} class={tone}>
          {amount}
          {count && <small>held {count}</small>}
        </td>
      ))}
    </tr>
  );
}

/** The log, as on paper. `ids` are its entries', in order. */
export function Pad({ board, ids, showsAll }: { board: Board; ids: string[]; showsAll: boolean }) {
  const isLong = !showsAll && board.lines.length > LATEST;
  const first = isLong && !isUnfolded.value ? board.lines.length - LATEST : 0;
  return (
    <>
      <section class="pad" aria-label="The score pad">
        <table>
          <thead>
            <tr>
              <td>
                {isLong && (
                  <Button look="link" onTap={() => (isUnfolded.value = !isUnfolded.value)}>
                    {isUnfolded.value ? "Show less" : "Show all"}
                  </Button>
                )}
              </td>
              {board.columns.map((name) => (
                <th scope="col" key={name}>
                  <bdi>{name}</bdi>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {board.lines.map(
              (line, index) =>
                (index >= first || line.is_open) && (
                  <Line
                    key={ids[index]}
                    line={line}
                    columns={board.columns}
                    to={{ screen: "entry", how: "fix", id: ids[index] ?? "" }}
                  />
                ),
            )}
          </tbody>
          {!first && board.lines.length > LATEST && (
            <tfoot>
              <tr>
                <th scope="row">Total</th>
                {board.totals.map((total, column) => (
                  <td key={board.columns[column]}>{total}</td>
                ))}
              </tr>
            </tfoot>
          )}
        </table>
      </section>
      <p class="detail">{board.lines.length ? "Tap a line to fix it, or to add one before it." : "No hands yet."}</p>
    </>
  );
}
