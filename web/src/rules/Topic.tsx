import { useState } from "preact/hooks";
import { sentence, TextField, useAttempt, Waiting, Wrong } from "../parts";
import type { FileProblem, Table, Topic as TopicName } from "../python/bridge";
import { useCall } from "../python/hooks";
import { call } from "../python/runner";
import type { Edit } from "./editor";

type Props = { table: Table; topic: TopicName; edit: Edit };

function Answers({ table, topic, edit }: Props) {
  const { value: asked, fault } = useCall("tables.question", table, topic);
  const [message, attempt] = useAttempt();
  if (!asked) return fault ? <Wrong message={fault.message} /> : <Waiting />;
  const typedIn = (
    <>
      {asked.fields.map(({ key, description, takes, value }) => (
        <TextField
          key={key}
          label={description.replaceAll("`", "")}
          hint={`Takes ${takes}.`}
          value={value}
          save={(typed) => edit((latest) => call("tables.type_in", latest, key, typed))}
        />
      ))}
      {asked.own_words !== null && (
        <TextField
          label="In your own words"
          hint="Printed in place of this rule. The referee can’t apply it."
          lines={2}
          value={asked.own_words}
          save={(typed) => edit((latest) => call("tables.own_words", latest, topic, typed))}
        />
      )}
    </>
  );
  if (!asked.choices.length) return typedIn;
  return (
    <>
      <fieldset>
        <legend>{asked.prompt}</legend>
        {asked.choices.map(({ label, chosen }, choice) => (
          <button
            type="button"
            class="choice"
            key={label}
            aria-pressed={chosen}
            onClick={() => attempt(() => edit((latest) => call("tables.choose", latest, topic, choice)))}
          >
            {label}
          </button>
        ))}
        <Wrong message={message} />
      </fieldset>
      <details class="other">
        <summary>Something else</summary>
        {typedIn}
      </details>
    </>
  );
}

/** One rule as it stands. Its answers are looked up only when it is opened. */
export function Topic({
  heading,
  now,
  warnings,
  ...props
}: Props & { heading: string; now: string; warnings: FileProblem[] }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <div class="topic">
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>
          <b>{heading}</b> <span dir="auto">{now}</span>
        </summary>
        {isOpen && <Answers {...props} />}
      </details>
      {warnings.map(({ key, message }) => (
        <p class="warning" key={message}>
          {sentence(`${key} ${message}`)}
        </p>
      ))}
    </div>
  );
}
