import { Names } from "../parts/Names";
import type { HandProps } from "./form";

/** What only some hands need: the winner of a tie, and of the side bet. */
export function LastQuestions({ form, asked, set }: HandProps) {
  return (
    <>
      {asked.winner_among.length > 0 && (
        <Names
          label="Who won?"
          names={asked.winner_among}
          chosen={[]}
          tap={(name) => set({ way: "stock_out", who: [name] })}
        />
      )}
      {asked.has_side_bet && (
        <Names
          label="Who won the side bet, if anyone?"
          names={asked.seated}
          chosen={[form.side_bet]}
          tap={(name) => set({ side_bet: name === form.side_bet ? "" : name })}
        />
      )}
    </>
  );
}
