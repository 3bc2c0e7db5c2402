import { Lines, Rich } from "../parts/Rich";
import { Wrong } from "../parts/Wrong";
import type { HandAsks } from "../python/bridge";
import { Grounded, Said } from "./Grounds";
import { Payments } from "./Payments";

/** What the hand comes to, or what is still wanted before that can be said. */
export function HandResult({ asked: { result, grounds, message, is_wrong } }: { asked: HandAsks }) {
  if (is_wrong) return <Wrong message={message} />;
  if (!result) {
    return message ? (
      <p class="notice">
        <span>
          <Rich text={message} />
        </span>
      </p>
    ) : null;
  }
  return (
    <Grounded grounds={grounds}>
      <Said grounds={grounds} verdict={result.verdict} />
      <Payments flows={result.flows} />
      {result.flows.length !== 1 && (
        <ul class="nets" aria-label="In all">
          {Object.entries(result.nets).map(([name, score]) => (
            <li key={name}>
              <bdi>{name}</bdi> <b>{score}</b>
            </li>
          ))}
        </ul>
      )}
      <Lines lines={result.told} look="detail" />
    </Grounded>
  );
}
