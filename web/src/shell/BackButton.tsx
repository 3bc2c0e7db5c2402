import { back } from "../navigation/history";
import type { Route } from "../navigation/routes";
import { Icon } from "../parts/Icon";

export function BackButton({ otherwise }: { otherwise: Route }) {
  return (
    <button type="button" class="icon" aria-label="Back" onClick={() => back(otherwise)}>
      <Icon name="back" />
    </button>
  );
}
