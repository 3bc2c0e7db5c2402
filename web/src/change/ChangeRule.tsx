import { back, go, whileHere } from "../navigation/history";
import { useAttempt } from "../parts/attempt";
import { Button, LinkButton } from "../parts/Button";
import { Rich } from "../parts/Rich";
import { Wrong } from "../parts/Wrong";
import { SheetIfWide } from "../print/SheetBeside";
import type { Topic } from "../python/bridge";
import { useCall } from "../python/hooks";
import { call } from "../python/runner";
import { Screen } from "../shell/Screen";
import { tables } from "../storage/tables";
import { settle } from "../table/answers";
import { NotYet } from "../table/NotYet";
import type { SavedTable } from "../table/tonight";
import { Asking } from "./Answering";
import { ControlView } from "./ControlView";
import { TextAnswer } from "./TextAnswer";
import { Warnings } from "./Warnings";

type Props = { table: SavedTable; topic: string; isGuided: boolean };

function Guidance({ table, topic }: Omit<Props, "isGuided">) {
  const ifStillHere = whileHere();
  async function next() {
    await settle(); // an answer may decide what is asked next
    const following = await call("changing.asked_after", tables.require(table.id).value.text, topic as Topic);
    ifStillHere(() => go(following ? { screen: "ask", topic: following } : { screen: "rules" }));
  }
  const [message, attempt] = useAttempt();
  return (
    <>
      <Wrong message={message} />
      <LinkButton to={{ screen: "rules" }}>Skip the rest</LinkButton>
      <Button look="main" onTap={() => attempt(next)}>
        Next
      </Button>
    </>
  );
}

export function ChangeRule({ table, topic, isGuided }: Props) {
  const { value: rule, fault, isCurrent } = useCall("changing.rule", table.value.text, topic as Topic);
  const done = (
    <Button look="main" onTap={() => back({ screen: "change" })}>
      Done
    </Button>
  );
  return (
    <Screen
      title={rule?.prompt ?? "Change a rule"}
      tab="rules"
      back={{ screen: "change" }}
      caption={isGuided ? rule?.progress : undefined}
      beside={<SheetIfWide table={table} />}
      actions={isGuided ? <Guidance table={table} topic={topic} /> : done}
    >
      {rule ? (
        <Asking.Provider value={{ table: table.id, isCurrent }}>
          {rule.controls.map((control) => (
            <ControlView key={control.id} control={control} />
          ))}
          {rule.says && (
            <div class="says" aria-live="polite">
              <p class="detail">
                {rule.is_printed ? "Your sheet says" : "This goes without saying, so it isn’t on your sheet"}
              </p>
              <p>
                <Rich text={rule.says} />
              </p>
            </div>
          )}
          <Warnings table={table} />
          {rule.own_words !== null && !isGuided && (
            <TextAnswer
              lines={2}
              control={`added/${topic}`}
              saved={rule.added_words}
              label="Add something to it"
              hint="It’s printed beside this rule, which still stands."
              longest={rule.longest}
            />
          )}
          {rule.own_words !== null && (
            <TextAnswer
              lines={2}
              control={`own/${topic}`}
              saved={rule.own_words}
              label={rule.controls.length ? "Or say it in your own words" : "Say it in your own words"}
              hint="They’re printed in place of this rule, and the referee leaves it to you."
              longest={rule.longest}
            />
          )}
        </Asking.Provider>
      ) : (
        <NotYet fault={fault} />
      )}
    </Screen>
  );
}
