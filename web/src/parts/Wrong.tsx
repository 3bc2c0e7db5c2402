import { signal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { faultOf } from "../python/faults";
import { Rich } from "./Rich";

export function sentence(message: string): string {
  return `${message.charAt(0).toUpperCase()}${message.slice(1)}${/[.?!]”?$/.test(message) ? "" : "."}`;
}

/** It comes into view once, when it first has this to say. */
export function Wrong({ message }: { message?: string }) {
  const shown = useRef<HTMLParagraphElement>(null);
  useEffect(() => void shown.current?.scrollIntoView({ block: "nearest" }), [message]);
  return message ? (
    <p class="wrong" role="alert" ref={shown}>
      <Rich text={sentence(message)} />
    </p>
  ) : null;
}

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
