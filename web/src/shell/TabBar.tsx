import { format } from "../navigation/routes";
import { Icon } from "../parts/Icon";

const TABS = { rules: "Rules", score: "Score", referee: "Referee", practice: "Practice" } as const;
export type Tab = keyof typeof TABS;

export function TabBar({ current }: { current?: Tab }) {
  return (
    <nav aria-label="Main">
      {(Object.keys(TABS) as Tab[]).map((screen) => (
        <a key={screen} href={format({ screen })} aria-current={screen === current ? "page" : undefined}>
          <Icon name={screen} />
          {TABS[screen]}
        </a>
      ))}
    </nav>
  );
}
