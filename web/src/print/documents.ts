import { useEffect, useState } from "preact/hooks";
import { appAddress } from "../navigation/history";
import { fitted } from "../printing/fitting";
import type { Fault, Finished, PrintOrder } from "../python/bridge";
import { faultOf } from "../python/faults";
import { useRememberedCall } from "../python/hooks";
import { call, stop } from "../python/runner";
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

type Pace = {
  /** How many ms to wait before beginning. */
  after?: number;
  /** Once such pages are no longer wanted, starting Python afresh is quicker than letting it finish them. */
  isSlow?: boolean;
};

/** Unless there is no order. */
export function useDocument(table: SavedTable, order: PrintOrder | undefined, pace?: Pace) {
  const compose: Compose | undefined =
    order && ((measurements) => call("printing.document", table.value, order, measurements));
  return useFitted(order && JSON.stringify([table.value, order]), compose, pace);
}

/** Makes the pages whenever the key changes. The last ones stay until the next are made. */
export function useFitted(key: string | undefined, compose: Compose | undefined, { after = 0, isSlow }: Pace = {}) {
  const [result, setResult] = useState<{ key: string; made?: Finished; fault?: Fault }>();
  useEffect(() => {
    if (!compose || !key) return;
    let isWanted = true;
    let latest: ReturnType<Compose> | undefined;
    const measureNext: Compose = (measurements) => {
      latest = isWanted ? compose(measurements) : Promise.reject();
      return latest;
    };
    const timer = setTimeout(() => {
      fitted(measureNext).then(
        (made) => isWanted && setResult({ key, made }),
        (error) => isWanted && setResult({ key, fault: faultOf(error) }),
      );
    }, after);
    return () => {
      isWanted = false;
      clearTimeout(timer);
      if (isSlow && latest) stop(latest);
    };
  }, [key]);
  const isCurrent = result !== undefined && result.key === key;
  return { made: result?.made, fault: isCurrent ? result.fault : undefined, isCurrent };
}
