import { useEffect, useState } from "preact/hooks";
import { useCall } from "../python/hooks";
import type { SavedTable } from "../table/tonight";
import { TroubleNote } from "./TroubleNote";

const PAUSE = 600; // ms: trial hands are slow, so they wait for a gap between answers

function Tried({ table }: { table: SavedTable }) {
  const { value = [] } = useCall("changing.warnings", table.value);
  return (
    <>
      {value.map((trouble) => (
        <TroubleNote key={trouble.explanation} trouble={trouble} table={table.id} />
      ))}
    </>
  );
}

/** What the engine found when it tried these rules. */
export function Warnings({ table }: { table: SavedTable }) {
  const [tried, setTried] = useState<SavedTable>();
  useEffect(() => {
    const timer = setTimeout(() => setTried(table), PAUSE);
    return () => clearTimeout(timer);
  }, [table]);
  return tried === table ? <Tried table={table} /> : null;
}
