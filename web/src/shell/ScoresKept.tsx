import type { ComponentChildren } from "preact";
import type { Route } from "../navigation/routes";
import { LinkButton } from "../parts/Button";
import { Screen } from "./Screen";

type Props = { title: string; another: [label: string, to: Route]; children: ComponentChildren };

/** A list of nights or of tournaments, with the way to begin another. */
export function ScoresKept({ title, another: [label, to], children }: Props) {
  const actions = (
    <LinkButton look="main" to={to}>
      {label}
    </LinkButton>
  );
  return (
    <Screen title={title} tab="score" back={{ screen: "score" }} actions={actions}>
      {children}
    </Screen>
  );
}
