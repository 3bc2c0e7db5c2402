import { go } from "../navigation/history";
import { LinkButton } from "../parts/Button";
import { ListRow } from "../parts/ListRow";
import { Notice } from "../parts/Notice";
import { sentence } from "../parts/Wrong";
import type { StandingsView } from "../python/bridge";
import { DayScreen } from "./DayScreen";
import { type DayProps, partOf } from "./day";

export function Ranks({ standings: { headline, is_over, headings, entrants } }: { standings: StandingsView }) {
  return (
    <>
      <h2 class={is_over ? "winner" : ""}>{headline}</h2>
      <table class="day-ranks">
        <thead>
          <tr>
            {["Place", "Player", ...headings].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {entrants.map(({ name, place, sums }) => (
            <tr key={name}>
              <td>{place}</td>
              <th scope="row">
                <bdi>{name}</bdi>
              </th>
              {headings.map((heading, column) => (
                <td key={heading}>{sums[column]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

export function Standings(props: DayProps) {
  const { saved, view } = props;
  const [howToSettle, ...payments] = view.standings.settling;
  const actions = (
    <>
      <LinkButton to={partOf(saved.id, "results")}>Print</LinkButton>
      <LinkButton look="main" to={partOf(saved.id, "room")}>
        Show the room
      </LinkButton>
    </>
  );
  return (
    <DayScreen {...props} page="standings" actions={actions}>
      {view.warnings.map((warning) => (
        <Notice key={warning} action={["Correct it", () => go(partOf(saved.id, "names"))]}>
          {sentence(warning)}
        </Notice>
      ))}
      <Ranks standings={view.standings} />
      {howToSettle && (
        <>
          <h2>Who pays whom</h2>
          <p class="detail">{howToSettle}</p>
          {payments.map((payment) => (
            <p key={payment}>
              <b>{payment}</b>
            </p>
          ))}
        </>
      )}
      {view.standings.remarks.map((remark) => (
        <p class="detail" key={remark}>
          {remark}
        </p>
      ))}
      {view.final_choice && !view.final && <ListRow title="Play a final table" to={partOf(saved.id, "final")} />}
    </DayScreen>
  );
}
