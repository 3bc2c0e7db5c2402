/** Starts everything that runs under the screens. */

import { workOffline } from "./offline/updates";
import { python, retry, startPython } from "./python/runner";

/** The classic rules sheet, small, for the first visit. */
export const sheetPicture = BUILD.sheetPicture;

export function startPlatform() {
  startPython();
  addEventListener("online", () => python.value.is === "failed" && python.value.cause === "download" && retry());
  workOffline();
}
