import { useEffect, useState } from "preact/hooks";
import { appAddress } from "../navigation/history";
import { fitted } from "../printing/fitting";
import type { Fault, Finished, PrintOrder } from "../python/bridge";
import { faultOf } from "../python/faults";
import { useRememberedCall } from "../python/hooks";
import { call } from "../python/runner";
import { settings } from "../storage/settings";
import type { SavedTable } from "../table/tonight";

export const USUAL_ORDER: Omit<PrintOrder, "paper"> = {
  document: "sheet",
  large_print: false,
  blank: false,
  link: appAddress,
  rounds: 3,
  players: null,
  table_size: null,
};

/** The size last chosen on this device, or else the table's own. */
export function usePaper(table: SavedTable) {
  const about = useRememberedCall("tables.describe", table.value.text).value;
  return settings.paper.value ?? about?.paper ?? "letter";
}

type Compose = Parameters<typeof fitted>[0];

/** Unless there is no order. */
export function useDocument(table: SavedTable, order: PrintOrder | undefined, after = 0) {
  const compose: Compose | undefined =
    order && ((measurements) => call("printing.document", table.value, order, measurements));
  return useFitted(order && JSON.stringify([table.value, order]), compose, after);
}

/** Makes the pages `after` so many ms, whenever the key changes. The last ones stay until the next are made. */
export function useFitted(key: string | undefined, compose: Compose | undefined, after = 0) {
  const [result, setResult] = useState<{ key: string; made?: Finished; fault?: Fault }>();
  useEffect(() => {
    if (!compose || !key) return;
    let isWanted = true;
    const measureNext: Compose = (measurements) => (isWanted ? compose(measurements) : Promise.reject());
    const timer = setTimeout(() => {
      fitted(measureNext).then(
        (made) => isWanted && setResult({ key, made }),
        (error) => isWanted && setResult({ key, fault: faultOf(error) }),
      );
    }, after);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [key]);
  const isCurrent = result !== undefined && result.key === key;
  return { made: result?.made, fault: isCurrent ? result.fault : undefined, isCurrent };
}
