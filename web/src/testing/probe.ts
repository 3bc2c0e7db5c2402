/** The app without its screens, for the tests in tests/app that drive what is under them. */

import "../styles/all.css";
import { readLicenses } from "../device/licenses";
import { go, route } from "../navigation/history";
import { applyUpdate, isReadyOffline, updateIsWaiting } from "../offline/updates";
import { startPlatform } from "../platform";
import { fitted } from "../printing/fitting";
import { offerToPrint, printNow } from "../printing/printer";
import { call, type PythonState, python, retry } from "../python/runner";
import { addTable, tables } from "../storage/tables";

let offer: ReturnType<typeof offerToPrint> | undefined;
route.subscribe(() => offer?.withdraw());

/** As a screen does: the document stays ready until the screen changes. */
async function makeReady(html: string) {
  const earlier = offer;
  offer = offerToPrint(html);
  earlier?.withdraw();
  await offer.loaded;
}

const states: PythonState[] = [];
startPlatform();
python.subscribe((state) => states.push(state));

const button = Object.assign(document.createElement("button"), { textContent: "Tap to print", onclick: printNow });
document.body.replaceChildren(Object.assign(document.createElement("main"), { textContent: "A screen" }), button);

Object.assign(globalThis, {
  probe: {
    ...{ call, python, retry, states, fitted, makeReady, go, route, addTable, tables },
    ...{ applyUpdate, isReadyOffline, updateIsWaiting, readLicenses },
  },
});
