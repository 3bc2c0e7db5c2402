import { useEffect } from "preact/hooks";
import { replace } from "../navigation/history";
import { useAttempt } from "../parts/attempt";
import { Waiting } from "../parts/Waiting";
import { Wrong } from "../parts/Wrong";
import { call } from "../python/runner";
import { Screen } from "../shell/Screen";
import { nights } from "../storage/nights";
import { chooseTable, tables } from "../storage/tables";
import { adopt } from "../table/opening";
import { chooseNight } from "../table/tonight";

/** A night whose table is not on this device brings it along, since it carries its rules. */
async function open(id: string) {
  const { title, value } = nights.require(id);
  const table =
    tables.get(value.table ?? "")?.id ?? (await adopt((saved) => call("opening.table", value.rules, title, saved)));
  if (table !== value.table) nights.update(id, (saved) => ({ value: { ...saved.value, table } }));
  chooseNight(table, id);
  replace({ screen: "score" });
  chooseTable(table);
}

export function OpenNight({ id }: { id: string }) {
  const [message, attempt] = useAttempt();
  useEffect(() => void attempt(() => open(id)), [id]);
  return (
    <Screen title="Opening the score" tab="score" back={{ screen: "nights" }}>
      {message ? <Wrong message={message} /> : <Waiting />}
    </Screen>
  );
}
