import { useState } from "preact/hooks";
import { Input, Select, useAttempt, Wrong } from "../parts";
import type { Score } from "../python/bridge";
import type { Enter } from "./HandForm";

const asChoices = (players: Score["players"]) => players.map(({ name }): [string, string] => [name, name]);

/** What happens between hands: someone joins, leaves or pays. */
export function TableForm({ score, enter }: { score: Score; enter: Enter }) {
  const seated = score.players.filter(({ playing }) => playing);
  const away = score.players.filter(({ playing, out }) => !playing && !out);
  const [first = "", second = ""] = score.players.map(({ name }) => name);
  const [typed, setTyped] = useState({ joins: "", after: "", pays: first, to: second, amount: "", for: "" });
  const [joining, attemptJoin] = useAttempt();
  const [leaving, attemptLeave] = useAttempt();
  const [paying, attemptPay] = useAttempt();
  const field = (key: keyof typeof typed) => ({
    value: typed[key],
    set: (text: string) => setTyped((before) => ({ ...before, [key]: text })),
  });
  const { joins, after, ...payment } = typed;
  // The pad holds what is owed, so cash that has changed hands goes on it the other way.
  const cash = { ...payment, pays: payment.to, to: payment.pays, for: "to cancel cash already paid" };
  const join = (name: string) => attemptJoin(() => enter(after ? { joins: name, after } : { joins: name }));
  return (
    <>
      <h2>Someone leaves</h2>
      <div class="buttons">
        {seated.map(({ name }) => (
          <button type="button" key={name} onClick={() => attemptLeave(() => enter({ leaves: name }))}>
            {name} leaves
          </button>
        ))}
      </div>
      <Wrong message={leaving} />
      <h2>Someone joins</h2>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          void join(joins);
        }}
      >
        <Input label="Name" {...field("joins")} />
        <Select
          label="On whose left?"
          choices={[["", "In the last chair, or their old one"], ...asChoices(seated)]}
          {...field("after")}
        />
        <div class="buttons">
          <button type="submit">Join the table</button>
          {away.map(({ name }) => (
            <button type="button" key={name} onClick={() => join(name)}>
              {name} comes back
            </button>
          ))}
        </div>
        <Wrong message={joining} />
      </form>
      {score.for_money && (
        <form
          onSubmit={(event) => {
            event.preventDefault();
            void attemptPay(() => enter(payment));
          }}
        >
          <h2>Money outside a hand</h2>
          <Select label="From" choices={asChoices(score.players)} {...field("pays")} />
          <Select label="To" choices={asChoices(score.players)} {...field("to")} />
          <Input label="How much" mode="decimal" {...field("amount")} />
          <Input label="What for" {...field("for")} />
          <div class="buttons">
            <button type="submit">Owes it, as a penalty</button>
            <button type="button" onClick={() => attemptPay(() => enter(cash))}>
              Has paid it in cash
            </button>
          </div>
          <Wrong message={paying} />
        </form>
      )}
    </>
  );
}
