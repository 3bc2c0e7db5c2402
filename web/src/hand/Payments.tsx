import type { Flow } from "../python/bridge";

const ROW = 34; // px, as in the style sheet

function Arrows({ count }: { count: number }) {
  const middle = (count * ROW) / 2;
  return (
    <svg viewBox={`0 0 100 ${count * ROW}`} height={count * ROW} preserveAspectRatio="none" aria-hidden="true">
      {Array.from({ length: count }, (_, row) => (row + 0.5) * ROW).map((from) => (
        <path key={from} d={`M2 ${from}C50 ${from} 45 ${middle} 100 ${middle}`} />
      ))}
    </svg>
  );
}

/** Who pays whom, as a picture. */
export function Payments({ flows }: { flows: Flow[] }) {
  return (
    <>
      {flows.map(({ payers, payee, gets }) => (
        <div class="flow" key={payee}>
          <ul>
            {payers.map(({ name, amount }) => (
              <li key={name}>
                <bdi>{name}</bdi> <span class="unseen">pays {payee}</span> <b>{amount}</b>
              </li>
            ))}
          </ul>
          <Arrows count={payers.length} />
          <p class="payee">
            <bdi>{payee}</bdi> <span class="unseen">gets</span> <b>{gets}</b>
          </p>
        </div>
      ))}
    </>
  );
}
