/** The one document that is ready to print, whether from a button or from the browser's own menu. */

import { useEffect, useState } from "preact/hooks";
import { route } from "../navigation/history";
import { type Staged, stage } from "./staging";

type Offer = { html: string };

/** The last is the one that prints, so that a dialog's document gives way again to that of the screen under it. */
let offers: Offer[] = [];
let ready: (Staged & { html: string }) | undefined;
let untilTheNextScreen: Offer | undefined;

function exchange(withdrawn: Offer | undefined, offered?: Offer): Promise<unknown> {
  offers = [...offers.filter((offer) => offer !== withdrawn), ...(offered ? [offered] : [])];
  const html = offers[offers.length - 1]?.html;
  if (html !== ready?.html) {
    ready?.remove();
    ready = html === undefined ? undefined : { html, ...stage(html) };
  }
  return ready?.loaded ?? Promise.resolve();
}

/** It stays ready until the screen changes. */
export async function makeReady(html: string) {
  const withdrawn = untilTheNextScreen;
  untilTheNextScreen = { html };
  await exchange(withdrawn, untilTheNextScreen);
}

route.subscribe(() => void exchange(untilTheNextScreen));

/** Keeps this document ready while the component shows. Gives whether it is ready yet. */
export function usePrintable(html: string | undefined): boolean {
  const [loaded, setLoaded] = useState<string>();
  useEffect(() => {
    if (html === undefined) return;
    const offer = { html };
    void exchange(undefined, offer).then(() => offers.includes(offer) && setLoaded(html));
    return () => void exchange(offer);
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
