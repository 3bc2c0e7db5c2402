import { Grounded, Said } from "../hand/Grounds";
import { Rich } from "../parts/Rich";
import type { Verdict } from "../python/bridge";

export function Ruling({ verdict: { is_yes, verdict, details, grounds } }: { verdict: Verdict }) {
  return (
    <Grounded grounds={grounds}>
      <div class={is_yes ? "" : "is-no"}>
        <Said grounds={grounds} verdict={verdict} />
      </div>
      {details.map((line) => (
        <p key={line}>
          <Rich text={line} />
        </p>
      ))}
    </Grounded>
  );
}
