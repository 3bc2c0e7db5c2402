import { useEffect, useState } from "preact/hooks";
import { back } from "../navigation/history";
import { Button } from "../parts/Button";
import { useCall } from "../python/hooks";
import { Screen } from "../shell/Screen";
import { tables } from "../storage/tables";
import { saveRules } from "../table/saving";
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
          <Button onTap={() => saveRules(id)}>Save the file</Button>
          <Button look="main" onTap={() => back({ screen: "change" })}>
            Done
          </Button>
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
        <Button look="link" onTap={() => set(before)}>
          Undo these edits
        </Button>
      )}
    </Screen>
  );
}
