import type { Json } from "../python/bridge";
import { call } from "../python/runner";
import { newId } from "../storage/ids";
import { afterSteps, type Step } from "../storage/night-steps";
import { asWritten, changeNightWith } from "../storage/nights";

/** In place of the entry `target`, or else at the end. Stored only if all of the night still scores. */
export function write(id: string, target: string | undefined, entry?: Json) {
  const [label, step]: [string, Step] = !target
    ? ["", { do: "append", id: newId(), entry: entry ?? null }]
    : entry
      ? ["Corrected an entry.", { do: "replace", id: target, entry }]
      : ["An entry was deleted.", { do: "remove", id: target }];
  return changeNightWith(id, { id: newId(), label }, async (night) => {
    await call("nights.score", asWritten(afterSteps(night, [step]).night));
    return [step];
  });
}
