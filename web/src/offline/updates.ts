/** Working offline. A new version waits until it is asked for, and then every tab reloads, so that none is mixed. */

import { computed, signal } from "@preact/signals";
import { appAddress } from "../navigation/history";

const waiting = signal<ServiceWorker | null>(null);
export const updateIsWaiting = computed(() => waiting.value !== null);
export const isReadyOffline = signal(false);

export function applyUpdate() {
  waiting.value?.postMessage("take over");
}

export async function workOffline() {
  const workers = navigator.serviceWorker;
  if (!appAddress || !workers || document.getElementById(BUILD.runtime.wasm.name)) return;
  let hadOne = Boolean(workers.controller);
  workers.addEventListener("controllerchange", () => {
    if (hadOne) location.reload();
    hadOne = true;
  });
  const registration = await workers.register("offline.js");
  const look = () => {
    waiting.value = workers.controller && registration.waiting;
  };
  registration.addEventListener("updatefound", () => registration.installing?.addEventListener("statechange", look));
  registration.installing?.addEventListener("statechange", look);
  look();
  await workers.ready;
  isReadyOffline.value = true;
}
