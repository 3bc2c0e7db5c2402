/** A player's new name goes on every line of the pad, and into whatever is half typed. */

import type { HandForm } from "../python/bridge";
import { call } from "../python/runner";
import { handAmong, questionsAt } from "../referee/kept";
import { newId } from "../storage/ids";
import { changeDrafts } from "../storage/kept";
import type { Step } from "../storage/night-steps";
import { asWritten, changeNightWith, undoChange } from "../storage/nights";
import type { Renamed } from "../storage/shelf";
import type { SavedNight } from "../table/tonight";
import { entriesOf, type Typed } from "./entering";

function renameInDrafts(night: SavedNight, { from, to }: Renamed) {
  const now = (name: string) => (name === from ? to : name);
  const byName = (typed: Record<string, string>) =>
    Object.fromEntries(Object.entries(typed).map(([name, number]) => [now(name), number]));
  const inHand = (hand: HandForm): HandForm => ({
    ...hand,
    who: hand.who.map(now),
    counts: byName(hand.counts),
    totals: byName(hand.totals),
    side_bet: now(hand.side_bet),
    scores: hand.scores && byName(hand.scores),
  });
  changeDrafts(handAmong(questionsAt(night.value.table), night.id), inHand);
  changeDrafts<Typed>(entriesOf(night), ({ kind, hand, between }) => ({
    kind,
    hand: inHand(hand),
    between: { ...between, who: now(between.who), other: now(between.other) },
  }));
}

export async function rename(night: SavedNight, from: string, typed: string) {
  const { renamed } = await changeNightWith(night.id, async (stored) => {
    const [{ players, log }, to] = await call("nights.renamed", asWritten(stored), from, typed);
    const entries = stored.log.map(({ id }, index): Step => ({ do: "replace", id, entry: log[index] ?? null }));
    const steps: Step[] = [{ do: "set", front: { players } }, ...entries];
    return { id: newId(), label: `${from} is now ${to}.`, steps, renamed: { from, to } };
  });
  if (renamed) renameInDrafts(night, renamed);
}

/** Any change. If it was a renaming, the drafts get the old name back. */
export function undoOnThePad(night: SavedNight, change: string) {
  const renamed = undoChange(night.id, change)?.renamed;
  if (renamed) renameInDrafts(night, { from: renamed.to, to: renamed.from });
}
