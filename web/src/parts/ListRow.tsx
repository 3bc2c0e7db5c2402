import type { ComponentChildren } from "preact";
import { format, type Route } from "../navigation/routes";
import { Icon } from "./Icon";

type Props = { title: ComponentChildren; detail?: ComponentChildren; to?: Route; onTap?: () => unknown };

/** A row that leads somewhere, or does something. */
export function ListRow({ title, detail, to, onTap }: Props) {
  const inside = (
    <>
      <span>
        <span class="title">{title}</span>
        {detail && <span class="detail">{detail}</span>}
      </span>
      <Icon name="next" />
    </>
  );
  return to ? (
    <a class="list-row" href={format(to)}>
      {inside}
    </a>
  ) : (
    <button type="button" class="list-row" onClick={() => onTap?.()}>
      {inside}
    </button>
  );
}
