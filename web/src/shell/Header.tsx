import { format, type Route } from "../navigation/routes";
import { Icon } from "../parts/Icon";
import { useRememberedCall } from "../python/hooks";
import { tableInUse } from "../table/tonight";
import { BackButton } from "./BackButton";

export function Header({ back, caption }: { back?: Route; caption?: string }) {
  const { title, text } = tableInUse.value;
  const about = useRememberedCall("tables.describe", text).value;
  return (
    <header>
      {back && <BackButton otherwise={back} />}
      <a class="table-name" href={format({ screen: "tables" })}>
        <span class="name">
          <bdi>{title}</bdi>
          <Icon name="down" />
          <span class="unseen">, switch tables</span>
        </span>
        <span class="caption">{caption ?? about?.in_brief}</span>
      </a>
      <a class="icon" href={format({ screen: "more" })} aria-label="More">
        <Icon name="more" />
      </a>
    </header>
  );
}
