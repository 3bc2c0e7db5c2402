import { useEffect, useState } from "preact/hooks";
import { back } from "../navigation/history";
import { useCall } from "../python/hooks";
import { saveRules } from "../rules/Share";
import { Screen } from "../shell/Screen";
import { tables } from "../storage/tables";
import type { SavedTable } from "../table/tonight";

/** The one screen that speaks of keys and lines. Each keystroke is saved, mistakes and all. */
export function FileText({ table: { id, value } }: { table: SavedTable }) {
  const [before] = useState(value.text);
  const { value: about, fault, isCurrent } = useCall("tables.describe", value.text);
  const set = (text: string) => tables.update(id, (saved) => ({ value: { ...saved.value, text } }));
  useEffect(() => void (isCurrent && about && tables.update(id, () => ({ title: about.title }))), [about]);
  return (
    <Screen
      title="The rules file"
      tab="rules"
      back={{ screen: "change" }}
      actions={
        <>
          <button type="button" onClick={() => saveRules(id)}>
            Save the file
          </button>
          <button type="button" class="main" onClick={() => back({ screen: "change" })}>
            Done
          </button>
        </>
      }
    >
      <div aria-live="polite" class="file-problems">
        {fault?.problems.map(({ line, key, message }) => (
          <p class="wrong" key={line + message}>
            Line {line}
            {key && `, ${key}`}: {message}
          </p>
        ))}
        {about && <p class="detail">No mistakes.</p>}
      </div>
      <textarea
        class="file"
        aria-label="The rules file"
        rows={16}
        spellcheck={false}
        autocapitalize="off"
        value={value.text}
        onInput={(event) => set(event.currentTarget.value)}
      />
      {value.text !== before && (
        <button type="button" class="link" onClick={() => set(before)}>
          Undo these edits
        </button>
      )}
    </Screen>
  );
}
