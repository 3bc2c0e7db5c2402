/** Where you are, kept in the address so that the Back button works. */

import { Signal } from "./signal";

const current = () => location.hash.slice(1).split("/");
export const route = new Signal(current());
addEventListener("hashchange", () => {
  route.value = current();
});

export function go(...parts: (string | number)[]) {
  location.hash = parts.join("/");
}

/** For a step that Back should not return to. */
export function replace(...parts: (string | number)[]) {
  location.replace(`#${parts.join("/")}`);
}

/** Empty when the app was opened from disk, where a link could lead nobody else to it. */
export const appAddress = location.protocol.startsWith("http") ? location.origin + location.pathname : "";
