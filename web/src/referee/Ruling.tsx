import { Grounded, Said } from "../hand/Grounds";
import { Lines } from "../parts/Rich";
import type { Verdict } from "../python/bridge";

export function Ruling({ verdict: { is_yes, verdict, details, grounds } }: { verdict: Verdict }) {
  return (
    <Grounded grounds={grounds}>
      <div class={is_yes ? "" : "is-no"}>
        <Said grounds={grounds} verdict={verdict} />
      </div>
      <Lines lines={details} />
    </Grounded>
  );
}
