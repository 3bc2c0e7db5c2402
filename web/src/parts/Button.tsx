import type { ComponentChildren } from "preact";
import { format, type Route } from "../navigation/routes";

type Look = "main" | "link" | "wide" | "main wide";
type Props = { look?: Look; isOff?: boolean; onTap: () => unknown; children: ComponentChildren };

export function Button({ look, isOff, onTap, children }: Props) {
  return (
    <button type="button" class={look} disabled={isOff} onClick={() => onTap()}>
      {children}
    </button>
  );
}

export function LinkButton({ look = "", to, children }: { look?: Look | ""; to: Route; children: ComponentChildren }) {
  return (
    <a class={`button ${look}`} href={format(to)}>
      {children}
    </a>
  );
}
