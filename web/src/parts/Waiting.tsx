import { python } from "../python/runner";

export function Waiting({ children = "One moment…" }: { children?: string }) {
  return python.value.is === "failed" ? null : <p class="waiting">{children}</p>;
}
