import { useFitted, usePaper } from "../print/documents";
import { Printout } from "../print/Printout";
import { call } from "../python/runner";
import { draft } from "../storage/kept";
import type { SavedTable } from "../table/tonight";
import { seasonOrder } from "./choices";

export function useSeasonPage(table: SavedTable) {
  const [order, paper, isLarge] = [seasonOrder(table.id), usePaper(table), draft(`large-print.${table.id}`, false)];
  const asked = [table.value, order, paper, isLarge.value] as const;
  const pages = useFitted(JSON.stringify(asked), (measured) => call("printing.season_page", ...asked, measured));
  return { pages, paper, isLarge };
}

export function SeasonPage({ table }: { table: SavedTable }) {
  const page = useSeasonPage(table);
  return <Printout title="Print the season" back={{ screen: "season" }} name={`${table.title} season`} {...page} />;
}
