import { signal } from "@preact/signals";
import { useRef, useState } from "preact/hooks";
import { faultOf } from "../python/faults";

/** How many taps are still being worked on. */
export const underWay = signal(0);

/** Runs something that may be refused, once at a time, and keeps the reason. */
export function useAttempt() {
  const [message, setMessage] = useState("");
  const isBusy = useRef(false);
  async function attempt(action: () => unknown) {
    if (isBusy.current) return;
    isBusy.current = true;
    underWay.value++;
    try {
      setMessage("");
      await action();
    } catch (error) {
      setMessage(faultOf(error).message);
    }
    underWay.value--;
    isBusy.current = false;
  }
  return [message, attempt] as const;
}
