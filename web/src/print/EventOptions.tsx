import { ListRow } from "../parts/ListRow";
import { Stepper } from "../parts/Stepper";
import { useRememberedCall } from "../python/hooks";
import type { PrintForm } from "./form";

/** For a tournament that is run on paper alone. */
export function EventOptions({ chosen, choose, order, players, fewest, most, text }: PrintForm & { text: string }) {
  const limits = useRememberedCall("tournaments.limits", text).value;
  if (!limits) return null;
  return (
    <>
      <ListRow
        title="Run it from this app"
        detail="Check people in, reseat them, and keep the standings. It prints the papers too."
        to={{ screen: "tournaments" }}
      />
      <h2>Or only the papers</h2>
      <Stepper
        label="Rounds"
        least={1}
        most={limits.most_rounds}
        value={chosen.rounds}
        set={(rounds) => choose({ rounds })}
      />
      <Stepper
        label="Players"
        means={order.players === null ? "Your table’s names" : "Numbered, to fill in on the day"}
        least={fewest}
        most={limits.most_players}
        value={players}
        set={(players) => choose({ players })}
      />
      <Stepper
        label="The most at a table"
        least={fewest}
        most={most}
        value={chosen.seats || String(most)}
        set={(seats) => choose({ seats })}
      />
    </>
  );
}
