import { useState } from "preact/hooks";
import { Button } from "../parts/Button";
import { Check, Choices } from "../parts/Choices";
import { printNow, usePrintable } from "../printing/printer";
import { callProgress } from "../python/runner";
import { Screen } from "../shell/Screen";
import { isWide } from "../shell/wide";
import { NotYet } from "../table/NotYet";
import type { SavedTable } from "../table/tonight";
import { Unanswered } from "../table/Unanswered";
import { Against } from "./Against";
import { PrintButton, SavePage } from "./buttons";
import { useDocument } from "./documents";
import { EventOptions } from "./EventOptions";
import { DOCUMENTS, usePrintForm } from "./form";
import { Paper } from "./Paper";
import { PaperChoice } from "./PaperChoice";

export function Print({ table }: { table: SavedTable }) {
  const form = usePrintForm(table);
  const { chosen, choose, order, others, compares, takesCode } = form;
  const { value: document, about: described, isSlow } = form.document;
  const [asked, setAsked] = useState("");
  const isWanted = !isSlow || asked === JSON.stringify(order);
  const { made, fault, isCurrent } = useDocument(table, isWanted ? order : undefined, { isSlow });
  const ready = isCurrent ? made : undefined;
  const canPrint = usePrintable(ready?.html);
  const paper = made && isWanted && <Paper html={made.html} title="The pages to print" isStale={!isCurrent} />;

  function action() {
    if (!isWanted)
      return (
        <Button look="main" onTap={() => setAsked(JSON.stringify(order))}>
          Make the pages
        </Button>
      );
    if (ready && canPrint) return <PrintButton pages={ready.pages} print={printNow} />;
    if (fault) return null;
    return (
      <>
        <progress aria-label="Making the pages" value={(document === "odds" && callProgress.value) || undefined} />
        {isSlow ? <Button onTap={() => setAsked("")}>Stop</Button> : <span class="waiting">Making the pages…</span>}
      </>
    );
  }

  return (
    <Screen title="Print" tab="rules" back={{ screen: "rules" }} actions={action()} beside={isWide.value && paper}>
      <Unanswered table={table.id} />
      <Choices
        label="What to print"
        isBare
        choices={DOCUMENTS}
        value={document}
        set={(document) => choose({ document })}
      />
      <p class="detail">{described}</p>
      {document === "event" && <EventOptions {...form} text={table.value.text} />}
      <PaperChoice paper={order.paper} />
      <Check label="Large print" isOn={chosen.large_print} set={(large_print) => choose({ large_print })} />
      {document === "checklist" && (
        <Check label="Leave it unmarked" isOn={chosen.blank} set={(blank) => choose({ blank })} />
      )}
      {takesCode && (
        <Check
          label="With a code that opens these rules"
          isOn={chosen.withCode}
          set={(withCode) => choose({ withCode })}
        />
      )}
      {fault && <NotYet fault={fault} />}
      {!isWide.value && paper}
      {compares && <Against others={others} chosen={chosen.against} set={(against) => choose({ against })} />}
      {ready && (
        <>
          <p class="detail">{ready.remark} Print at 100%, with the browser’s headers and footers off.</p>
          <SavePage title={`${table.title} ${document}`} html={ready.html} />
        </>
      )}
    </Screen>
  );
}
