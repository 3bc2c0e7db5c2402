import type { ComponentChildren } from "preact";
import { replace } from "../navigation/history";
import { Screen } from "../shell/Screen";
import { type DayProps, type Part, partOf } from "./day";
import { LastChange } from "./LastChange";

const PAGES = { players: "Players", tables: "Tables", standings: "Standings" } satisfies Partial<Record<Part, string>>;
type Page = keyof typeof PAGES;
type Props = DayProps & {
  page: Page;
  actions?: ComponentChildren;
  beside?: ComponentChildren;
  children: ComponentChildren;
};

/** One of the three pages that a host moves between all day. */
export function DayScreen({ saved, view, page, actions, beside, children }: Props) {
  return (
    <Screen
      title="Tournament"
      tab="score"
      caption={view.progress}
      back={{ screen: "tournaments" }}
      actions={actions}
      beside={beside}
    >
      <div class="day-pages">
        {(Object.keys(PAGES) as Page[]).map((one) => (
          <button type="button" key={one} aria-pressed={one === page} onClick={() => replace(partOf(saved.id, one))}>
            {PAGES[one]}
          </button>
        ))}
      </div>
      <LastChange saved={saved} />
      {children}
    </Screen>
  );
}
