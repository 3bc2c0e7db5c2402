import { useEffect, useRef } from "preact/hooks";
import { call } from "../python/runner";
import { storedLimits } from "./kept";

export const keptLimits = (of: string) => {
  const kept = storedLimits().value;
  return kept?.of === of ? kept.limits : null;
};

/** The drop table keeps Python busy for seconds, so it is worked out once, while there is something else to watch. */
export function useWorkingOutLimits(of: string, text: string, players: number, isGoodMoment: boolean) {
  const asked = useRef("");
  const isWanted = isGoodMoment && !keptLimits(of);
  useEffect(() => {
    if (!isWanted || asked.current === of) return;
    asked.current = of;
    const kept = storedLimits();
    call("practice.drop_limits", text, players).then(
      (limits) => {
        kept.value = { of, limits };
      },
      () => {}, // the coach then says nothing of dropping
    );
  }, [isWanted, of]);
}
