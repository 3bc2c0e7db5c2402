import { Button, LinkButton } from "../parts/Button";
import { SearchBox } from "../parts/SearchBox";
import { Waiting } from "../parts/Waiting";
import { SheetBeside } from "../print/SheetBeside";
import { useCall, useRememberedCall } from "../python/hooks";
import { RulesChanged } from "../score/RulesChanged";
import { Screen } from "../shell/Screen";
import { draft } from "../storage/kept";
import { NotYet } from "../table/NotYet";
import { leftOnPaper } from "../table/opening";
import { type SavedTable, tableInUse } from "../table/tonight";
import { Unanswered } from "../table/Unanswered";
import { Reading } from "./Reading";
import { RuleText } from "./RuleText";

function Found({ text, query }: { text: string; query: string }) {
  const found = useCall("reading.search", text, query).value;
  if (!found) return <Waiting />;
  return (
    <div class="found">
      {found.title && <p class="rule">{found.title}</p>}
      {found.rules.map((rule) => (
        <RuleText key={rule.topic ?? rule.text} rule={rule} />
      ))}
    </div>
  );
}

export function Rules({ table }: { table: SavedTable }) {
  const { text } = tableInUse.value;
  const { value: rules, fault } = useRememberedCall("reading.rules", text);
  const query = draft(`search.${table.id}`, "");
  return (
    <Screen
      title="Rules"
      tab="rules"
      beside={rules && <SheetBeside table={table} />}
      actions={
        <>
          <LinkButton look="main" to={{ screen: "print" }}>
            Print
          </LinkButton>
          <LinkButton to={{ screen: "share" }}>Share</LinkButton>
          <LinkButton to={{ screen: "change" }}>Change</LinkButton>
        </>
      }
    >
      <Unanswered table={table.id} />
      <RulesChanged />
      {rules ? (
        <>
          <SearchBox label="Search the rules" hint={rules.search_hint} query={query} />
          <div aria-live="polite">{query.value.trim() && <Found text={text} query={query.value} />}</div>
          {query.value.trim() ? (
            <Button look="link" onTap={query.clear}>
              Back to all the rules
            </Button>
          ) : (
            <Reading text={text} rules={rules} onPaper={leftOnPaper(table.id).value} />
          )}
        </>
      ) : (
        <NotYet fault={fault} />
      )}
    </Screen>
  );
}
