/** Working offline. A new version waits until it is asked for, and then every tab reloads, so that none is mixed. */

import { computed, effect, signal } from "@preact/signals";
import { isSingleFile } from "../device/carried";
import { python } from "../python/runner";
import { storageIsFailing } from "../storage/store";

const waiting = signal<ServiceWorker | null>(null);
export const updateIsWaiting = computed(() => waiting.value !== null);
/** Whether every file is on this device, as the service worker has just found. */
export const isReadyOffline = signal(location.protocol === "file:");

export function applyUpdate() {
  waiting.value?.postMessage("take over");
}

function askIfWhole(worker: ServiceWorker) {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => {
    isReadyOffline.value = data;
  };
  worker.postMessage("are you whole?", [port2]);
}

function follow(registration: ServiceWorkerRegistration | undefined) {
  if (!registration) return;
  const look = () => {
    waiting.value = registration.active && registration.waiting;
    if (registration.active) askIfWhole(registration.active);
    if (registration.installing) registration.installing.onstatechange = look;
  };
  registration.onupdatefound = look;
  look();
}

async function lookForAVersion(workers: ServiceWorkerContainer) {
  const known = await workers.getRegistration();
  const isOurs = known?.scope === new URL("./", location.href).href;
  if (isOurs && known.active) {
    follow(known);
    await known.update();
    return;
  }
  isReadyOffline.value = false;
  // Any sooner, and the worker would download the runtime a second time, alongside the page.
  if (python.value.is === "ready") follow(await workers.register("offline.js"));
}

export function workOffline() {
  const workers = navigator.serviceWorker;
  if (!workers || isSingleFile) return;
  let hadOne = Boolean(workers.controller);
  workers.addEventListener("controllerchange", () => {
    // A tab whose work is not stored keeps it on the screen. It has all that it needs in memory.
    if (hadOne && !storageIsFailing.value) location.reload();
    hadOne = true;
  });
  const look = () => void lookForAVersion(workers).catch(() => {}); // it fails whenever the device is offline
  const isSettled = computed(() => python.value.is === "ready" || python.value.is === "failed");
  effect(() => void (isSettled.value && look()));
  addEventListener("online", look);
  document.addEventListener("visibilitychange", () => document.visibilityState === "visible" && look());
}
