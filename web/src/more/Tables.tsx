import { replace } from "../navigation/history";
import { LinkButton } from "../parts/Button";
import { ListRow } from "../parts/ListRow";
import { Removable } from "../parts/Removable";
import { useRememberedCall } from "../python/hooks";
import { Screen } from "../shell/Screen";
import { chooseTable, currentTable, tables } from "../storage/tables";
import { deleteTable } from "../table/answers";
import type { SavedTable } from "../table/tonight";

function TableRow({ table: { id, title, changed, value } }: { table: SavedTable }) {
  const about = useRememberedCall("tables.describe", value.text).value;
  const day = new Date(changed).toLocaleString("en-US", {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
  const lines = [about?.built_on, about?.in_brief, about?.names.join(", "), `Changed ${day}`];
  function open() {
    chooseTable(id);
    replace({ screen: "rules" });
  }
  return (
    <Removable name={title} remove={() => deleteTable(id)}>
      <ListRow
        title={
          <>
            <bdi>{title}</bdi> {id === currentTable.value?.id && <span class="badge">current</span>}
          </>
        }
        detail={lines.filter(Boolean).join(" · ")}
        onTap={open}
      />
    </Removable>
  );
}

export function Tables() {
  return (
    <Screen
      title="Your tables"
      back={{ screen: "home" }}
      actions={
        <>
          <LinkButton to={{ screen: "open" }}>Open a link or file</LinkButton>
          <LinkButton look="main" to={{ screen: "start" }}>
            New table
          </LinkButton>
        </>
      }
    >
      {tables.all.value.map((table) => (
        <TableRow key={table.id} table={table} />
      ))}
      {!tables.all.value.length && <p>You have no tables yet.</p>}
    </Screen>
  );
}
