import { LinkButton } from "../parts/Button";
import { ListRow } from "../parts/ListRow";
import { SearchBox } from "../parts/SearchBox";
import { SheetIfWide } from "../print/SheetBeside";
import type { Overview, RuleNow } from "../python/bridge";
import { useCall, useRememberedCall } from "../python/hooks";
import { RulesChanged } from "../score/RulesChanged";
import { Screen } from "../shell/Screen";
import { draft } from "../storage/kept";
import { NotYet } from "../table/NotYet";
import type { SavedTable } from "../table/tonight";
import { Unanswered } from "../table/Unanswered";
import { useKeptPlace } from "./place";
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

function Found({ text, query, overview }: { text: string; query: string; overview: Overview }) {
  const found = useCall("reading.search", text, query).value;
  const every = overview.stages.flatMap(({ rules }) => rules);
  const rules = (found?.rules ?? []).flatMap(({ topic }) => every.filter((rule) => rule.topic === topic));
  return found ? <RuleRows title={rules.length ? "Found" : "Nothing found"} rules={rules} /> : null;
}

export function Change({ table }: { table: SavedTable }) {
  const { value: overview, fault } = useRememberedCall("changing.overview", table.value.text);
  useKeptPlace(Boolean(overview));
  const query = draft(`change.${table.id}`, "");
  return (
    <Screen
      title="Change your rules"
      tab="rules"
      back={{ screen: "rules" }}
      beside={overview && <SheetIfWide table={table} />}
      actions={
        <LinkButton look="main" to={{ screen: "rules" }}>
          Done
        </LinkButton>
      }
    >
      <Unanswered table={table.id} />
      <RulesChanged />
      {overview ? (
        <>
          <SearchBox label="Find a rule to change" query={query} />
          {query.value.trim() && <Found text={table.value.text} query={query.value} overview={overview} />}
          <ListRow
            title="Title, names and notes"
            detail="And the color and logo of your pages"
            to={{ screen: "details" }}
          />
          <ListRow
            title="Agree with another table"
            detail="See where you differ, and make one game of two"
            to={{ screen: "agree" }}
          />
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
