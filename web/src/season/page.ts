import { useEffect, useState } from "preact/hooks";
import { usePaper } from "../print/documents";
import { fitted } from "../printing/fitting";
import type { Fault, Measurement, SeasonOrder } from "../python/bridge";
import { faultOf } from "../python/faults";
import { call } from "../python/runner";
import type { SavedTable } from "../table/tonight";

/** The page for the fridge, fitted to the paper. The last one stays until the next is made. */
export function useSeasonPage(table: SavedTable, order: SeasonOrder) {
  const paper = usePaper(table);
  const key = JSON.stringify([table.value, order, paper]);
  const [result, setResult] = useState<{ key: string; html?: string; fault?: Fault }>();
  useEffect(() => {
    let isWanted = true;
    const measureNext = (measurements: Measurement[]) =>
      isWanted ? call("printing.season_page", table.value, order, paper, measurements) : Promise.reject();
    fitted(measureNext).then(
      ({ html }) => isWanted && setResult({ key, html }),
      (error) => isWanted && setResult({ key, fault: faultOf(error) }),
    );
    return () => {
      isWanted = false;
    };
  }, [key]);
  const isCurrent = result?.key === key;
  return { html: result?.html, fault: isCurrent ? result?.fault : undefined, isCurrent };
}
