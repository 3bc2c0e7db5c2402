import { useEffect, useRef } from "preact/hooks";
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
