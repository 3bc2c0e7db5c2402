import type { ComponentChildren } from "preact";
import { Button } from "./Button";

type Props = { isWrong?: boolean; action?: [label: string, act: () => unknown]; children: ComponentChildren };

export function Notice({ isWrong, action, children }: Props) {
  return (
    <div class={isWrong ? "notice is-wrong" : "notice"}>
      <p>{children}</p>
      {action && <Button onTap={action[1]}>{action[0]}</Button>}
    </div>
  );
}
