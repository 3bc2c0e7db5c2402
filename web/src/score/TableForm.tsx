import { useState } from "preact/hooks";
import type { Score } from "../bridge";
import { Input, Select, useAttempt, Wrong } from "../parts";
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
      {score.forMoney && (
        <form
          onSubmit={(event) => {
            event.preventDefault();
            void attemptPay(() => enter(payment));
          }}
        >
          <h2>Someone owes a penalty</h2>
          <Select label="Who pays" choices={asChoices(score.players)} {...field("pays")} />
          <Select label="To whom" choices={asChoices(score.players)} {...field("to")} />
          <Input label="How much" mode="decimal" {...field("amount")} />
          <Input label="What for" {...field("for")} />
          <button type="submit">Put it on the pad</button>
          <Wrong message={paying} />
        </form>
      )}
    </>
  );
}
