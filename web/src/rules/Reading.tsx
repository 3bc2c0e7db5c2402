import { Rich } from "../parts/Rich";
import type { RulesToRead } from "../python/bridge";
import { useRememberedCall } from "../python/hooks";
import { Illustrations, RuleText } from "./RuleText";

/** Every rule in force, in the order that a guest needs them. */
export function Reading({ text, rules, onPaper }: { text: string; rules: RulesToRead; onPaper: string }) {
  const { value, isCurrent } = useRememberedCall("reading.pictures", text);
  const pictures = (isCurrent && value) || {};
  const { different, turn, chapters } = rules;
  return (
    <>
      {rules.subtitle && (
        <p class="subtitle" dir="auto">
          {rules.subtitle}
        </p>
      )}
      {different.rules.length || onPaper ? (
        <section class="different">
          <h2>★ {different.title}</h2>
          {different.rules.map((rule) => (
            <RuleText key={rule.topic ?? rule.text} rule={rule} pictures={pictures[rule.topic ?? ""]} />
          ))}
          {onPaper && <p class="rule">{onPaper}</p>}
        </section>
      ) : (
        <p class="detail">{rules.nothing_different}</p>
      )}
      <h2>{turn.title}</h2>
      <p>{rules.aim}</p>
      <ol class="steps">
        {turn.rules.map(({ topic, heading, text, aside, is_starred }) => (
          <li key={topic}>
            <p>
              {is_starred && <span class="star">★ </span>}
              <b>{heading}</b>
              {aside && <span class="detail">, {aside}</span>}
              <br />
              <Rich text={text} />
            </p>
            <Illustrations pictures={pictures[topic ?? ""]} />
          </li>
        ))}
      </ol>
      {chapters.map(({ title, rules }) => (
        <section key={title}>
          <h2>{title}</h2>
          {rules.map((rule) => (
            <RuleText key={rule.topic ?? rule.text} rule={rule} pictures={pictures[rule.topic ?? ""]} />
          ))}
        </section>
      ))}
      <p class="detail footnote">{rules.footer}</p>
    </>
  );
}
