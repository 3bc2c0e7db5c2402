import type { ComponentChildren } from "preact";

type Props = { isWrong?: boolean; action?: [label: string, act: () => unknown]; children: ComponentChildren };

export function Notice({ isWrong, action, children }: Props) {
  return (
    <div class={isWrong ? "notice is-wrong" : "notice"}>
      <p>{children}</p>
      {action && (
        <button type="button" onClick={() => action[1]()}>
          {action[0]}
        </button>
      )}
    </div>
  );
}
