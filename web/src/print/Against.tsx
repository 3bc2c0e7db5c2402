import { useId } from "preact/hooks";
import { useCall } from "../python/hooks";
import { tables } from "../storage/tables";

export type Other = { key: string; title: string; text: string };

/** Your other tables, and then the known games. */
export function useOthers(table: string): Other[] {
  const games = useCall("tables.games").value ?? [];
  return [
    ...tables.all.value
      .filter(({ id }) => id !== table)
      .map(({ id, title, value }) => ({ key: id, title, text: value.text })),
    ...games.map(({ title, base }) => ({ key: title, title, text: base })),
  ];
}

export function Against({ others, chosen, set }: { others: Other[]; chosen: string; set: (key: string) => void }) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>Star what differs from</label>
      <select id={id} value={chosen} onChange={(event) => set(event.currentTarget.value)}>
        <option value="">The game that you started from</option>
        {others.map(({ key, title }) => (
          <option key={key} value={key}>
            {title}
          </option>
        ))}
      </select>
    </div>
  );
}
