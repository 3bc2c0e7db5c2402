import { useState } from "preact/hooks";
import type { Description, Table } from "../bridge";
import { readText } from "../files";
import { FileButton, Input, Title, useAttempt, Waiting, Wrong } from "../parts";
import { call, faultOf, useCall } from "../python";
import { go } from "../route";
import { useSignal } from "../signal";
import { nights, type Saved } from "../storage";

async function open(file: File) {
  const night = await call("nights.from_file", await readText(file)).catch((error) => {
    const { message, problems } = faultOf(error);
    throw new Error(`${file.name}, line ${problems[0]?.line ?? 1}: ${message}`);
  });
  go("night", nights.add((await call("nights.score", night)).title, night));
}

function Seats({ table, about }: { table: Table; about: Description }) {
  const most = about.seats[1];
  const usual = about.names.length <= most ? about.names : [];
  const [names, setNames] = useState(Array.from({ length: most }, (_, seat) => usual[seat] ?? ""));
  const [message, attempt] = useAttempt();
  async function begin() {
    const today = new Date().toLocaleDateString("en-US", { dateStyle: "long" });
    go("night", nights.add(about.title, await call("nights.begin", table, names, today)));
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
  const earlier = useSignal(nights.all);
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
        <Seats key={id} table={table} about={about} />
      ) : (
        <Waiting />
      )}
      <FileButton label="Open a night file" open={open} />
    </>
  );
}
