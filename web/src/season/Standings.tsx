import type { SeasonShown } from "../python/bridge";

export function Standings({ shown }: { shown: SeasonShown }) {
  return (
    <>
      <ol class="season-places" aria-label="The standings">
        {shown.lines.map(({ place, name, figure, record, leads }) => (
          <li key={name} class={leads ? "leads" : ""}>
            <span class="place">{place}</span>
            <span class="who">
              <bdi>{name}</bdi> <span class="detail">{record}</span>
            </span>
            <b>{figure}</b>
          </li>
        ))}
      </ol>
      {shown.how_ranked && <p class="detail">{shown.how_ranked}</p>}
    </>
  );
}
