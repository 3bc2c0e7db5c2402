import { back, go } from "../navigation/history";
import { Button } from "../parts/Button";
import { Choices } from "../parts/Choices";
import { TextRows } from "../parts/TextRows";
import { SheetIfWide } from "../print/SheetBeside";
import type { Details as Saved } from "../python/bridge";
import { useCall } from "../python/hooks";
import { Screen } from "../shell/Screen";
import { NotYet } from "../table/NotYet";
import type { SavedTable } from "../table/tonight";
import { Answering, Asking } from "./Answering";
import { Logo } from "./Logo";
import { TextAnswer } from "./TextAnswer";
import { TroubleNote } from "./TroubleNote";
import { Warnings } from "./Warnings";

const gone = (row?: string) => row && `“${row}” is removed.`;

function Notes({ saved }: { saved: string[] }) {
  return (
    <Answering control="notes" saved={saved}>
      {(rows, set) => (
        <TextRows
          label="House notes"
          hint="Anything else that your table goes by."
          noun="note"
          isLong
          rows={rows}
          set={(rows, row) => set(rows, gone(row))}
        />
      )}
    </Answering>
  );
}

function TheRest({ table, saved }: { table: SavedTable; saved: Saved }) {
  const colors = useCall("changing.colors").value ?? [];
  return (
    <>
      <TextAnswer control="subtitle" label="A line under the name" saved={saved.subtitle} />
      <TextAnswer control="date" label="A date, for every page" saved={saved.date} />
      <Answering control="color" saved={saved.color}>
        {(value, set) => (
          <>
            <Choices label="Color" choices={colors} value={value} set={(color) => set(String(color))} />
            <label class="check">
              <input type="color" value={value} onInput={(event) => set(event.currentTarget.value)} /> Any other color
            </label>
          </>
        )}
      </Answering>
      <Logo table={table} />
    </>
  );
}

/** The first step of a new table needs no Python, so that there is something to do while that loads. */
export function Details({ table, isGuided }: { table: SavedTable; isGuided: boolean }) {
  const { value, fault, isCurrent } = useCall("changing.details", table.value.text);
  const seating = useCall("changing.seating", table.value.text).value;
  const first = useCall("changing.first_question").value ?? "";
  const saved = value ?? (isGuided ? { title: table.title, names: [] } : undefined);
  return (
    <Screen
      title={isGuided ? "Who’s playing?" : "Title, names and notes"}
      tab="rules"
      back={{ screen: "change" }}
      beside={value && <SheetIfWide table={table} />}
      actions={
        <Button look="main" onTap={() => (isGuided ? go({ screen: "ask", topic: first }) : back({ screen: "change" }))}>
          {isGuided ? "Next" : "Done"}
        </Button>
      }
    >
      {saved ? (
        <Asking.Provider value={{ table: table.id, isCurrent }}>
          <TextAnswer control="title" label="What you call your game" saved={saved.title} />
          <Answering control="names" saved={saved.names}>
            {(rows, set) => (
              <TextRows
                label="Who usually plays"
                hint="For the score pad and the examples. You can leave this blank."
                noun="name"
                rows={rows}
                set={(rows, row) => set(rows, gone(row))}
              />
            )}
          </Answering>
          {seating && <TroubleNote trouble={seating} table={table.id} />}
          {value && <Notes saved={value.notes} />}
          {value && <Warnings table={table} />}
          {value && !isGuided && <TheRest table={table} saved={value} />}
        </Asking.Provider>
      ) : (
        <NotYet fault={fault} />
      )}
    </Screen>
  );
}
