import { messageOf, typeMessage } from "../message/told";
import { go } from "../navigation/history";
import { useAttempt } from "../parts/attempt";
import { Button } from "../parts/Button";
import { FileButton } from "../parts/FileButton";
import { ListRow } from "../parts/ListRow";
import { TextBox } from "../parts/TextBox";
import { Wrong } from "../parts/Wrong";
import { useCall } from "../python/hooks";
import { call } from "../python/runner";
import { Screen } from "../shell/Screen";
import { tables } from "../storage/tables";
import { readFile } from "../table/opening";
import type { SavedTable } from "../table/tonight";
import { otherTable } from "./other";

function compare({ title, text }: { title: string; text: string }) {
  otherTable.value = { title, text };
  go({ screen: "compare" });
}

export function ChooseOther({ table }: { table: SavedTable }) {
  const pasted = messageOf("theirs");
  const games = useCall("tables.games").value ?? [];
  const others = tables.all.value.filter(({ id }) => id !== table.id);
  const [message, attempt] = useAttempt();

  async function read() {
    if (/#r\d+\./.test(pasted.value)) compare(await call("opening.link", pasted.value, {}));
    else go({ screen: "read", whose: "theirs" });
  }

  return (
    <Screen title="Agree with another table" tab="rules" back={{ screen: "change" }}>
      <TextBox
        label="How do they play?"
        hint="Paste their link, or their rules as they told them."
        lines={3}
        value={pasted.value}
        set={(typed) => typeMessage("theirs", typed)}
      />
      <div class="stack">
        <Button look="main" isOff={!pasted.value.trim()} onTap={() => attempt(read)}>
          Read their rules
        </Button>
        <Wrong message={message} />
        <FileButton
          label="Or choose their file"
          open={async (file) => compare(await call("opening.table", (await readFile(file)).text, file.name, {}))}
        />
      </div>
      {others.length > 0 && <h2>Or one of your tables</h2>}
      {others.map(({ id, title, value }) => (
        <ListRow key={id} title={<bdi>{title}</bdi>} onTap={() => compare({ title, text: value.text })} />
      ))}
      <h2>Or a known game</h2>
      {games.map(({ title, base: text }) => (
        <ListRow key={text} title={title} onTap={() => compare({ title, text })} />
      ))}
    </Screen>
  );
}
