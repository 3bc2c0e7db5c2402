/** The one document that is ready to print. */

import { useEffect, useState } from "preact/hooks";
import { hiddenFrame } from "./fitting";

let printed: HTMLIFrameElement | undefined;

export async function makeReady(html: string) {
  printed?.remove();
  [printed] = await hiddenFrame(html, "allow-same-origin allow-modals");
}

export function printNow() {
  printed?.contentWindow?.print();
}

/** Keeps this document ready while the screen shows. Gives whether it is ready yet. */
export function usePrintable(html: string | undefined): boolean {
  const [ready, setReady] = useState<string>();
  useEffect(() => {
    if (html) void makeReady(html).then(() => setReady(html));
  }, [html]);
  return html !== undefined && ready === html;
}
