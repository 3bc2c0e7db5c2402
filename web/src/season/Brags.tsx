import type { BragTile } from "../python/bridge";

export function Brags({ brags }: { brags: BragTile[] }) {
  if (!brags.length) return null;
  return (
    <>
      <h2>Bragging rights</h2>
      <dl class="brags">
        {brags.map(({ title, who, what }) => (
          <div key={title}>
            <dt class="detail">{title}</dt>
            <dd>
              <b>{who}</b> {what}
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}
