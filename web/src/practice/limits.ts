import { useEffect } from "preact/hooks";
import { call } from "../python/runner";
import { storedLimits } from "./kept";

export const keptLimits = (of: string) => {
  const kept = storedLimits().value;
  return kept?.of === of ? kept.limits : null;
};

/** The drop table takes seconds, so it is asked for one slice at a time, and a tap's call goes between two. */
export function useWorkingOutLimits(of: string, text: string, players: number, hasTable: boolean) {
  const isLacking = hasTable && !keptLimits(of);
  useEffect(() => {
    let isWanted = isLacking;
    const kept = storedLimits();
    async function work() {
      while (isWanted) {
        const limits = await call("practice.drop_limits", text, players);
        if (!limits) continue;
        kept.value = { of, limits };
        return;
      }
    }
    work().catch(() => {}); // the coach then says nothing of dropping
    return () => {
      isWanted = false;
    };
  }, [isLacking, of]);
}
