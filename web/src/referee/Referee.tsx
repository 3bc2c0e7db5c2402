import { Choices } from "../parts/Choices";
import type { CardQuestion } from "../python/bridge";
import { useRememberedCall } from "../python/hooks";
import { RulesChanged } from "../score/RulesChanged";
import { Screen } from "../shell/Screen";
import { draft } from "../storage/kept";
import { currentTable } from "../storage/tables";
import { NotYet } from "../table/NotYet";
import { tableInUse, tonight } from "../table/tonight";
import { questionsAt } from "./kept";
import { MayDrop } from "./MayDrop";
import { OnCards } from "./OnCards";
import { WhoPays } from "./WhoPays";

export function Referee() {
  const { text } = tableInUse.value;
  const { value: setup, fault } = useRememberedCall("rulings.setup", text);
  const kept = questionsAt(currentTable.value?.id);
  const question = draft(`${kept}.question`, "ending");
  const asked = setup?.questions.some(({ value }) => value === question.value) ? question.value : "ending";
  const ask = (name: unknown) => {
    question.value = String(name);
  };
  return (
    <Screen title="Referee" tab="referee" caption={tonight.value && "Tonight’s rules and players"}>
      <RulesChanged />
      {setup ? (
        <>
          <div class="pills">
            <Choices label="Your question" isBare choices={setup.questions} value={asked} set={ask} />
          </div>
          {asked === "ending" ? (
            <WhoPays setup={setup} kept={kept} askMayDrop={() => ask("may_drop")} />
          ) : asked === "may_drop" ? (
            <MayDrop setup={setup} text={text} kept={kept} />
          ) : (
            <OnCards key={asked} setup={setup} text={text} kept={kept} question={asked as CardQuestion} />
          )}
        </>
      ) : (
        <NotYet fault={fault} />
      )}
    </Screen>
  );
}
