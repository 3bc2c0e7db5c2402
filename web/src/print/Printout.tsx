import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { Route } from "../navigation/routes";
import { Check } from "../parts/Choices";
import { Wrong } from "../parts/Wrong";
import { printNow, usePrintable } from "../printing/printer";
import type { PrintOrder } from "../python/bridge";
import { Screen } from "../shell/Screen";
import type { Kept } from "../storage/kept";
import { PrintButton, SavePage } from "./buttons";
import type { useFitted } from "./documents";
import { Paper } from "./Paper";
import { PaperChoice } from "./PaperChoice";

type Props = {
  title: string;
  back: Route;
  /** Of the file, if it is saved. */
  name: string;
  pages: ReturnType<typeof useFitted>;
  paper: PrintOrder["paper"];
  isLarge: Kept<boolean>;
  /** However the pages go out. */
  onPrint?: () => void;
  children?: ComponentChildren;
};

/** A season's or a tournament's pages, to look over and print. */
export function Printout({ title, back, name, pages, paper, isLarge, onPrint, children }: Props) {
  const { made, fault, isCurrent } = pages;
  const ready = isCurrent ? made : undefined;
  const canPrint = usePrintable(ready?.html);

  useEffect(() => {
    if (!canPrint || !onPrint) return;
    addEventListener("beforeprint", onPrint); // from the browser's own menu
    return () => removeEventListener("beforeprint", onPrint);
  }, [canPrint, onPrint]);

  function print() {
    onPrint?.();
    printNow();
  }

  const actions =
    ready && canPrint ? (
      <PrintButton pages={ready.pages} print={print} />
    ) : (
      !fault && <progress aria-label="Making the pages" />
    );
  return (
    <Screen
      title={title}
      tab="score"
      back={back}
      actions={actions}
      beside={made && <Paper html={made.html} title="The pages to print" isStale={!isCurrent} />}
    >
      {children}
      <PaperChoice paper={paper} />
      <Check label="Large print" isOn={isLarge.value} set={(isOn) => (isLarge.value = isOn)} />
      <Wrong message={fault?.message} />
      {ready && (
        <>
          <p class="detail">{ready.remark} Print on one side at 100%, with the browser’s headers and footers off.</p>
          <SavePage title={name} html={ready.html} onSave={onPrint} />
        </>
      )}
    </Screen>
  );
}
