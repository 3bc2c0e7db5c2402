import { fileName, saveText } from "../device/files";
import { useAttempt } from "../parts/attempt";
import { Button } from "../parts/Button";
import { Wrong } from "../parts/Wrong";
import type { Sitting } from "../python/bridge";
import { call } from "../python/runner";
import { tell } from "../shell/Toast";
import { currentTable, editTable } from "../storage/tables";
import { tableInUse } from "../table/tonight";
import { once } from "./once";

const ADDED = "This hand is now in the handout.";

export function KeepHand({ sitting }: { sitting: Sitting }) {
  const [message, attempt] = useAttempt();
  const { title, text } = tableInUse.value;
  const table = currentTable.value;
  const save = async () => saveText(fileName(`${title} hand`, "yaml"), await call("practice.script", text, sitting));
  async function add(id: string) {
    const { undo } = await editTable(id, async (stored) => ({
      text: await call("practice.add_to_handout", text, sitting, stored.text),
    }));
    tell(ADDED, undo);
  }
  return (
    <>
      <div class="tools">
        <Button onTap={once("save", () => attempt(save))}>Save this hand</Button>
        {table && <Button onTap={once("add", () => attempt(() => add(table.id)))}>Add it to the handout</Button>}
      </div>
      <Wrong message={message} />
    </>
  );
}
