import { saveBackup } from "../more/backups";
import { applyUpdate, updateIsWaiting } from "../offline/updates";
import { underWay } from "../parts/attempt";
import { Notice } from "../parts/Notice";
import { python, retry } from "../python/runner";
import { storageIsFailing } from "../storage/store";

const FAILURES = {
  download: "The rest of the app didn’t download. Check your connection. Nothing of yours is lost.",
  webassembly: "This browser couldn’t start the referee. Close some other tabs and reload, or try another browser.",
  old_browser: "This browser is too old to run tonkprint. It takes iOS 16.4, Chrome 110 or Firefox 115.",
};

/** It floats, so that nothing jumps when it goes. */
function Starting() {
  const state = python.value;
  if (state.is === "ready" && underWay.value) {
    return (
      <div class="starting is-late">
        <span>Working…</span>
      </div>
    );
  }
  if (state.is !== "downloading" && state.is !== "starting") return null;
  const share = state.is === "downloading" ? state.loaded / state.total : undefined;
  return (
    <div class="starting">
      <progress value={share} aria-label="Getting ready" />
      <span>{share === undefined ? "Starting…" : `Loading, ${Math.floor(share * 100)}%`}</span>
    </div>
  );
}

export function Notices() {
  const state = python.value;
  return (
    <div class="notices" aria-live="polite">
      <Starting />
      {state.is === "failed" && (
        <Notice isWrong action={state.cause === "download" ? ["Try again", retry] : undefined}>
          {FAILURES[state.cause]}
        </Notice>
      )}
      {storageIsFailing.value ? (
        <Notice isWrong action={["Save a backup", saveBackup]}>
          This browser isn’t keeping your work. Save it before you close the page.
        </Notice>
      ) : (
        updateIsWaiting.value && <Notice action={["Update", applyUpdate]}>There’s a new version.</Notice>
      )}
    </div>
  );
}
