import type { Entry } from "../bridge";
import { call } from "../python";
import { nights } from "../storage";

/** Stores the changed log only if all of it still scores. If another tab got in first, its entries are kept. */
export async function changeLog(id: string, change: (log: Entry[]) => Entry[]) {
  for (;;) {
    const saved = nights.get(id);
    if (!saved) throw new Error("this night was deleted in another tab");
    const night = { ...saved.value, log: change(saved.value.log) };
    await call("nights.score", night);
    if (nights.get(id)?.changed === saved.changed) return nights.put(id, saved.title, night);
  }
}
