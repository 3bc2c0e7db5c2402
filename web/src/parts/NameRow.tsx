import type { ComponentChildren } from "preact";
import { Button } from "./Button";

type Props = { name: string; typed: { value: string }; rename: () => unknown; children?: ComponentChildren };

/** A player's name, to type over. The `children` give way to Rename once it differs. */
export function NameRow({ name, typed, rename, children }: Props) {
  return (
    <div class="text-row">
      <input
        type="text"
        dir="auto"
        autocomplete="off"
        aria-label={`${name}’s name`}
        value={typed.value}
        onInput={(event) => (typed.value = event.currentTarget.value)}
      />
      {typed.value.trim() === name ? (
        children
      ) : (
        <Button key="rename" look="main" onTap={rename}>
          Rename
        </Button>
      )}
    </div>
  );
}
