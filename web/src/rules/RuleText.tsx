import { Rich } from "../parts/Rich";
import type { Illustration, ReadRule } from "../python/bridge";

const SCALE = 1.35;

export function Illustrations({ pictures = [] }: { pictures?: Illustration[] }) {
  return pictures.length ? (
    <div class="figures">
      {pictures.map(({ svg, width, description, caption, is_good }) => (
        <figure key={svg}>
          <img src={`data:image/svg+xml,${encodeURIComponent(svg)}`} alt={description} width={width * SCALE} />
          <figcaption>
            {is_good !== null && <span class={is_good ? "yes" : "red"}>{is_good ? "✓ " : "✗ "}</span>}
            <Rich text={caption} />
          </figcaption>
        </figure>
      ))}
    </div>
  ) : null;
}

export function RuleText({ rule, pictures }: { rule: ReadRule; pictures?: Illustration[] }) {
  const star = rule.is_starred && <span class="star">★ </span>;
  return (
    <div class="rule">
      <p>
        {rule.heading ? (
          <b class="heading">
            {star}
            {rule.heading}{" "}
          </b>
        ) : (
          star
        )}
        <bdi>
          <Rich text={rule.text} />
        </bdi>
      </p>
      {rule.pay && (
        <p class="pay">
          <Rich text={rule.pay} />
        </p>
      )}
      <Illustrations pictures={pictures} />
      {rule.aside && <p class="detail">{rule.aside}</p>}
    </div>
  );
}
