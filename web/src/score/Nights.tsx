import { useState } from "preact/hooks";
import { readText } from "../device/files";
import { go } from "../navigation/history";
import { FileButton, Input, Title, useAttempt, Waiting, Wrong } from "../parts";
import type { Description, Table } from "../python/bridge";
import { faultOf } from "../python/faults";
import { useCall } from "../python/hooks";
import { call } from "../python/runner";
import { addNight, nights } from "../storage/nights";
import type { Saved } from "../storage/shelf";

async function open(file: File) {
  const night = await call("nights.from_file", await readText(file)).catch((error) => {
    const { message, problems } = faultOf(error);
    throw new Error(`${file.name}, line ${problems[0]?.line ?? 1}: ${message}`);
  });
  go({ screen: "night", id: addNight((await call("nights.score", night)).title, { ...night, table: null }) });
}

function Seats({ id, table, about }: { id: string; table: Table; about: Description }) {
  const most = about.seats[1];
  const usual = about.names.length <= most ? about.names : [];
  const [names, setNames] = useState(Array.from({ length: most }, (_, seat) => usual[seat] ?? ""));
  const [message, attempt] = useAttempt();
  async function begin() {
    const today = new Date().toLocaleDateString("en-US", { dateStyle: "long" });
    const night = await call("nights.begin", table, names, today);
    go({ screen: "night", id: addNight(about.title, { ...night, table: id || null }) });
  }
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        void attempt(begin);
      }}
    >
      <p class="hint">Go clockwise, and end with the first dealer. Leave empty seats blank.</p>
      {names.map((name, seat) => (
        <Input
          key={seat}
          label={`Player ${seat + 1}`}
          value={name}
          set={(typed) => setNames((before) => before.with(seat, typed))}
        />
      ))}
      <button type="submit" class="main">
        Start the night
      </button>
      <Wrong message={message} />
    </form>
  );
}

export function Nights({ saved: { id, title, value: table } }: { saved: Saved<Table> }) {
  const { value: about, fault } = useCall("tables.describe", table);
  const earlier = nights.all.value;
  return (
    <>
      <Title>Score</Title>
      {earlier.length > 0 && <h2>Your nights</h2>}
      {earlier.map(({ id, title, value: { date, players } }) => (
        <div class="row" key={id}>
          <a class="button item" href={`#night/${id}`}>
            <b>{date || title}</b>{" "}
            <span>
              {title}: {players.join(", ")}
            </span>
          </a>
          <button
            type="button"
            aria-label={`Delete ${date || title}`}
            onClick={() => confirm(`Delete ${date || title}?`) && nights.remove(id)}
          >
            Delete
          </button>
        </div>
      ))}
      <h2>A new night of {title}</h2>
      {fault ? (
        <Wrong message="these rules have a fault; mend it under Rules" />
      ) : about ? (
        <Seats key={id} id={id} table={table} about={about} />
      ) : (
        <Waiting />
      )}
      <FileButton label="Open a night file" open={open} />
    </>
  );
}
