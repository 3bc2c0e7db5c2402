import { useEffect } from "preact/hooks";
import { replace } from "./navigation/history";
import { Title, useAttempt, Waiting, Wrong } from "./parts";
import { call } from "./python/runner";
import { addTable, chooseTable, tables } from "./storage/tables";

/** A link's rules are added beside the saved ones, and replace nothing. */
export function OpenLink({ fragment }: { fragment: string }) {
  const [message, attempt] = useAttempt();
  useEffect(() => {
    void attempt(async () => {
      const table = { text: await call("tables.open_link", fragment), logo: "" };
      const { title } = await call("tables.describe", table);
      const same = tables.all.value.find(({ value }) => value.text === table.text);
      if (same) chooseTable(same.id);
      else addTable(title, table);
      replace({ screen: "referee" });
    });
  }, [fragment]);
  return (
    <>
      <Title>{message ? "That link won’t open" : "Opening your table’s rules"}</Title>
      {message ? <Wrong message={message} /> : <Waiting />}
    </>
  );
}
