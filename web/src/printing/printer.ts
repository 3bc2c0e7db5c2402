/** The one document that is ready to print, whether from a button or from the browser's own menu. */

import { useEffect, useState } from "preact/hooks";
import { type Staged, stage } from "./staging";

type Offer = { html: string };

/** The last is the one that prints, so that a dialog's document gives way again to that of the screen under it. */
let offers: Offer[] = [];
let ready: (Staged & { html: string }) | undefined;

function stageTheLast(): Promise<unknown> {
  const html = offers.at(-1)?.html;
  if (html !== ready?.html) {
    ready?.remove();
    ready = html === undefined ? undefined : { html, ...stage(html) };
  }
  return ready?.loaded ?? Promise.resolve();
}

export function offerToPrint(html: string) {
  const offer = { html };
  offers = [...offers, offer];
  return {
    loaded: stageTheLast().then(() => offers.includes(offer)),
    withdraw() {
      offers = offers.filter((other) => other !== offer);
      void stageTheLast();
    },
  };
}

/** Keeps this document ready while the component shows. Gives whether it is ready yet. */
export function usePrintable(html: string | undefined): boolean {
  const [loaded, setLoaded] = useState<string>();
  useEffect(() => {
    if (html === undefined) return;
    const offer = offerToPrint(html);
    void offer.loaded.then((isStillOffered) => isStillOffered && setLoaded(html));
    return offer.withdraw;
  }, [html]);
  return html !== undefined && loaded === html;
}

/** Call it in the tap itself: after any wait, a phone's browser may refuse. */
export function printNow() {
  window.print();
}

// A saved PDF is named for the page's title.
addEventListener("beforeprint", () => {
  if (!ready) return;
  const { title } = document;
  document.title = ready.title;
  addEventListener("afterprint", () => Object.assign(document, { title }), { once: true });
});
