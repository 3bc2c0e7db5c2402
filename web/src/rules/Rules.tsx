import { useState } from "preact/hooks";
import { download, fileName, readLogo, saveText } from "../device/files";
import { appAddress } from "../navigation/history";
import { FileButton, Preview, shareAndTell, TextField, Title, useAttempt, Waiting, Wrong } from "../parts";
import type { Description, Fault, Table } from "../python/bridge";
import { useCall } from "../python/hooks";
import { call } from "../python/runner";
import type { Saved } from "../storage/shelf";
import { type Edit, editorOf } from "./editor";
import { Topic } from "./Topic";

const LOGO = "logo.png";
const linesOf = (typed: string) => typed.split("\n").filter((line) => line.trim());

function Faults({ fault }: { fault: Fault }) {
  if (!fault.problems.length) return <Wrong message={fault.message} />;
  return (
    <>
      {fault.problems.map(({ line, key, message }) => (
        <Wrong key={line + message} message={`Line ${line} of the file${key && ` (${key})`}: ${message}`} />
      ))}
    </>
  );
}

function Front({ table, about, edit }: { table: Table; about: Description; edit: Edit }) {
  const set = (key: string, typed: string | string[], logo?: string) =>
    edit((latest) => call("tables.set_front", latest, key, typed), logo);
  // A note that runs over several lines is parted from the next by a blank one.
  const gap = about.notes.some((note) => note.includes("\n")) ? "\n\n" : "\n";
  return (
    <details class="group">
      <summary>Title, names and notes</summary>
      <TextField label="Title" value={about.title} save={(typed) => set("title", typed)} />
      <TextField label="Subtitle" value={about.subtitle} save={(typed) => set("subtitle", typed)} />
      <TextField label="Date" value={about.date} save={(typed) => set("date", typed)} />
      <TextField
        label="Names"
        hint="One to a line."
        lines={4}
        value={about.names.join("\n")}
        save={(typed) => set("names", linesOf(typed))}
      />
      <TextField
        label="Notes"
        hint={gap === "\n" ? "One to a line." : "Leave a blank line between notes."}
        lines={4}
        value={about.notes.join(gap)}
        save={(typed) => set("notes", typed.split(gap))}
      />
      <TextField
        label="Color"
        hint="A name such as navy, or a code."
        value={about.color}
        save={(typed) => set("color", typed)}
      />
      <div class="buttons">
        <FileButton
          label="Choose a logo"
          accept="image/png,image/jpeg"
          open={async (file) => set("logo", LOGO, await readLogo(file))}
        />
        {table.logo && (
          <button type="button" onClick={() => download(LOGO, table.logo)}>
            Save the logo
          </button>
        )}
        {table.logo && (
          <button type="button" onClick={() => set("logo", "", "")}>
            Remove the logo
          </button>
        )}
      </div>
      {table.logo && <p class="hint">The command line looks for the logo beside the rules file, so save both.</p>}
    </details>
  );
}

function Questions({ table, about, edit }: { table: Table; about: Description; edit: Edit }) {
  const shown = (isFirst: boolean) =>
    about.topics
      .filter(({ topic }) => about.first.includes(topic) === isFirst)
      .map((rule) => (
        <Topic
          key={rule.topic}
          {...rule}
          table={table}
          edit={edit}
          warnings={about.warnings.filter(({ topic }) => topic === rule.topic)}
        />
      ));
  return (
    <>
      <h2>Tap anything that you play differently</h2>
      {shown(true)}
      <details class="group">
        <summary>Every other rule</summary>
        {shown(false)}
      </details>
      <Front table={table} about={about} edit={edit} />
    </>
  );
}

function Sheet({ table }: { table: Table }) {
  const { value, fault } = useCall("printing.preview", table);
  if (fault) return <Faults fault={fault} />;
  return value ? <Preview html={value} title="Your rules sheet" /> : <Waiting />;
}

export function Rules({ saved }: { saved: Saved<Table> }) {
  const { id, title, value: table } = saved;
  const { value: about, fault } = useCall("tables.describe", table);
  const [shared, setShared] = useState("");
  const [message, attempt] = useAttempt();
  const edit = editorOf(id);
  return (
    <div class="beside">
      <div>
        <Title>{title}</Title>
        <a class="button" href="#games">
          Other rules
        </a>
        {fault ? <Faults fault={fault} /> : about ? <Questions table={table} about={about} edit={edit} /> : <Waiting />}
        <details class="group file" open={fault ? true : undefined}>
          <summary>The rules file</summary>
          <TextField
            label="Its text"
            hint="Tap outside the box to use your changes."
            lines={12}
            value={table.text}
            save={(typed) => edit(async () => typed)}
          />
        </details>
        <div class="buttons">
          <button type="button" onClick={() => saveText(fileName(title, "yaml"), table.text)}>
            Save the file
          </button>
          {appAddress && (
            <button
              type="button"
              onClick={() =>
                attempt(async () => setShared(await shareAndTell(await call("tables.link", table, appAddress))))
              }
            >
              Share a link
            </button>
          )}
        </div>
        <p class="told" role="status">
          {shared}
        </p>
        <Wrong message={message} />
      </div>
      <div>
        {about && (
          <>
            <h2>Your sheet</h2>
            <Sheet table={table} />
          </>
        )}
      </div>
    </div>
  );
}
