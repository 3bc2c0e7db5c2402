import { readText } from "../device/files";
import { go } from "../navigation/history";
import { FileButton, Title, Waiting } from "../parts";
import { useCall } from "../python/hooks";
import { call } from "../python/runner";
import { addTable, chooseTable, removeTable, tables } from "../storage/tables";

/** A file with a fault in it opens too, under its `name`, so that it can be mended here. */
async function begin(name: string, text: string) {
  const described = await call("tables.describe", { text, logo: "" }).catch(() => undefined);
  addTable(described?.title ?? name, { text, logo: "" });
  go({ screen: "rules" });
}

export function Choose() {
  const games = useCall("tables.games").value;
  const saved = tables.all.value;
  return (
    <>
      <Title>How does your table play?</Title>
      <p>
        Write down your house rules, print them, keep the score, and settle arguments. Everything stays on this device.
      </p>
      {saved.length > 0 && <h2>Your rules</h2>}
      {saved.map(({ id, title }) => (
        <div class="row" key={id}>
          <button
            type="button"
            class="item"
            dir="auto"
            onClick={() => {
              chooseTable(id);
              go({ screen: "rules" });
            }}
          >
            <b>{title}</b>
          </button>
          <button
            type="button"
            aria-label={`Delete ${title}`}
            onClick={() => confirm(`Delete ${title}?`) && removeTable(id)}
          >
            Delete
          </button>
        </div>
      ))}
      <h2>Start from the closest game</h2>
      {games?.map(({ title, summary, text }) => (
        <button type="button" class="item" key={text} onClick={() => begin(title, text)}>
          <b>{title}</b> <span>{summary}</span>
        </button>
      )) ?? <Waiting />}
      <FileButton label="Open a rules file" open={async (file) => begin(file.name, await readText(file))} />
    </>
  );
}
