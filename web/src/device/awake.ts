import { useEffect } from "preact/hooks";

/** Keeps the screen on while this shows, where the browser can. It lets go whenever the page is hidden. */
export function useAwake() {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    function hold() {
      if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => undefined);
    }
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      void lock?.then((held) => held?.release());
    };
  }, []);
}
