import { go } from "../navigation/history";
import { Notice } from "../parts/Notice";
import { Waiting } from "../parts/Waiting";
import { Wrong } from "../parts/Wrong";
import type { Fault } from "../python/bridge";

/** In place of something that has not come: because it is on its way, or because the table's file has a mistake. */
export function NotYet({ fault }: { fault?: Fault }) {
  if (!fault) return <Waiting />;
  if (!fault.problems.length) return <Wrong message={fault.message} />;
  return (
    <Notice isWrong action={["Mend it", () => go({ screen: "file" })]}>
      This table’s file has a mistake in it.
    </Notice>
  );
}
