import { Button } from "../parts/Button";
import { Choices } from "../parts/Choices";
import { Icon } from "../parts/Icon";
import type { HostSays, PhraseQuestion, PhraseRead, PhraseUnread } from "../python/bridge";
import { isSame } from "../storage/shapes";
import { without } from "./told";

export type Deciding = { says: HostSays; decide: (change: Partial<HostSays>) => void };

const LEFT_OFF = { label: "No, leave it off", value: -1 };

export function Question({
  question: { id, text, ask, choices },
  says,
  decide,
}: Deciding & { question: PhraseQuestion }) {
  return (
    <section class="phrase-question">
      <p class="detail" dir="auto">
        “{text}”
      </p>
      <h2>{ask}</h2>
      <div class="buttons">
        {choices.map((choice) => (
          <Button key={choice.id} onTap={() => decide({ chosen: { ...says.chosen, [id]: choice.id } })}>
            {choice.label}
          </Button>
        ))}
      </div>
    </section>
  );
}

export function Understood({ phrase: { id, text, rules, answers }, says, decide }: Deciding & { phrase: PhraseRead }) {
  const takeBack = () => decide(answers ? { chosen: without(says.chosen, answers) } : { struck: [...says.struck, id] });
  return (
    <div class="phrase">
      <span class="mark">
        <Icon name="yes" />
      </span>
      <div>
        <p class="detail" dir="auto">
          “{text}”
        </p>
        {rules.map((rule) => (
          <p key={rule.heading + rule.says}>
            {rule.heading && <b>{rule.heading}: </b>}
            {rule.says}
          </p>
        ))}
      </div>
      <button type="button" class="link" aria-label={`${answers ? "Change" : "Wrong"}: ${text}`} onClick={takeBack}>
        {answers ? "Change" : "Wrong?"}
      </button>
    </div>
  );
}

export function Unread({
  piece: { id, text, is_struck, answers, ways },
  says,
  decide,
}: Deciding & { piece: PhraseUnread }) {
  const choices = [LEFT_OFF, ...ways.map(({ label }, value) => ({ label, value }))];
  function keep(way: number) {
    const kept = ways[way]?.kept;
    decide({ kept: kept ? { ...says.kept, [id]: kept } : without(says.kept, id) });
  }
  function readAgain() {
    const struck = says.struck.filter((other) => other !== id);
    decide({ struck, chosen: without(says.chosen, answers), kept: without(says.kept, id) });
  }
  return (
    <div class="phrase">
      <span class="mark is-unread">
        <Icon name="pencil" />
      </span>
      <div>
        <p dir="auto">“{text}”</p>
        <Choices
          label="Print it in your words?"
          choices={choices}
          value={ways.findIndex(({ kept }) => isSame(kept, says.kept[id]))}
          set={keep}
        />
        {(is_struck || answers) && (
          <Button look="link" onTap={readAgain}>
            {answers ? "Ask me again" : "It was right after all"}
          </Button>
        )}
      </div>
    </div>
  );
}
