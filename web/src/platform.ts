/** Starts everything that runs under the screens. */

import { workOffline } from "./offline/updates";
import { python, retry, startPython } from "./python/runner";

export function startPlatform() {
  startPython();
  addEventListener("online", () => python.value.is === "failed" && python.value.cause === "download" && retry());
  workOffline();
}
