/** Where you are, kept in the address so that the Back button works. */

import { computed, signal } from "@preact/signals";
import { format, parse, type Route } from "./routes";

const hash = signal(location.hash);
export const route = computed(() => parse(hash.value));

/** Empty when the app was opened from disk, where a link could lead nobody else to it. */
export const appAddress = location.protocol.startsWith("http") ? location.origin + location.pathname : "";

/** How many steps Back can take without leaving the app. Each step's own is kept in the history. */
let depth = -1;
let isGoingBack = false;

function arrive() {
  depth = history.state?.depth ?? depth + 1;
  if (history.state?.depth === undefined) history.replaceState({ depth }, "");
  isGoingBack = false;
  hash.value = location.hash;
}

history.scrollRestoration = "manual"; // a screen is filled in after it arrives, too late for the browser
arrive();
addEventListener("popstate", arrive);
addEventListener("hashchange", arrive);

export function go(to: Route) {
  if (format(to) === format(route.peek())) return;
  history.pushState({ depth: depth + 1 }, "", format(to));
  arrive();
}

/** For a step that Back should not return to. */
export function replace(to: Route) {
  history.replaceState({ depth }, "", format(to));
  arrive();
}

/** One step back, however often it is tapped; or to `otherwise`, if that step would leave the app. */
export function back(otherwise: Route) {
  if (depth === 0) replace(otherwise);
  else if (!isGoingBack) {
    isGoingBack = true;
    history.back();
  }
}

/** For a move that follows a wait. It is dropped if the player has gone somewhere else meanwhile. */
export function whileHere(): (move: () => void) => void {
  const here = format(route.peek());
  return (move) => {
    if (format(route.peek()) === here) move();
  };
}
