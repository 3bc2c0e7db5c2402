/** Working offline. A new version waits until it is asked for, and then every tab reloads, so that none is mixed. */

import { appAddress } from "./route";
import { Signal } from "./signal";

export const update = new Signal<ServiceWorker | null>(null);

export async function workOffline() {
  const workers = navigator.serviceWorker;
  if (!appAddress || !workers || document.getElementById(RUNTIME.wasm)) return;
  let hadOne = Boolean(workers.controller);
  workers.addEventListener("controllerchange", () => {
    if (hadOne) location.reload();
    hadOne = true;
  });
  const registration = await workers.register("offline.js");
  const look = () => {
    update.value = workers.controller && registration.waiting;
  };
  registration.addEventListener("updatefound", () => registration.installing?.addEventListener("statechange", look));
  registration.installing?.addEventListener("statechange", look);
  look();
}
