import { format } from "../navigation/routes";
import { ListRow } from "../parts/ListRow";
import { SheetIfWide } from "../print/SheetBeside";
import type { RuleNow } from "../python/bridge";
import { useRememberedCall } from "../python/hooks";
import { RulesChanged } from "../score/RulesChanged";
import { Screen } from "../shell/Screen";
import { NotYet } from "../table/NotYet";
import type { SavedTable } from "../table/tonight";
import { Unanswered } from "../table/Unanswered";
import { Warnings } from "./Warnings";

function RuleRows({ title, rules }: { title: string; rules: RuleNow[] }) {
  return (
    <section>
      <h2>{title}</h2>
      {rules.map(({ topic, heading, now, is_changed }) => (
        <ListRow
          key={topic}
          title={
            <>
              {is_changed && <span class="star">★ </span>}
              {heading}
            </>
          }
          detail={<bdi>{now}</bdi>}
          to={{ screen: "rule", topic }}
        />
      ))}
    </section>
  );
}

export function Change({ table }: { table: SavedTable }) {
  const { value: overview, fault } = useRememberedCall("changing.overview", table.value.text);
  return (
    <Screen
      title="Change your rules"
      tab="rules"
      back={{ screen: "rules" }}
      beside={overview && <SheetIfWide table={table} />}
      actions={
        <a class="button main" href={format({ screen: "rules" })}>
          Done
        </a>
      }
    >
      <Unanswered table={table.id} />
      <RulesChanged />
      {overview ? (
        <>
          <ListRow
            title="Name, players and notes"
            detail="And the color and logo of your pages"
            to={{ screen: "details" }}
          />
          <ListRow title="Agree with another table" detail="See where you differ, and make one game of two" to={{ screen: "agree" }} />
          <RuleRows title="What most tables change" rules={overview.first} />
          <Warnings table={table} />
          {overview.stages.map((stage) => (
            <RuleRows key={stage.title} {...stage} />
          ))}
          <ListRow title="The rules file" detail="For those who would rather type" to={{ screen: "file" }} />
        </>
      ) : (
        <NotYet fault={fault} />
      )}
    </Screen>
  );
}
