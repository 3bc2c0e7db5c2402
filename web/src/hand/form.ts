import type { HandAsks, HandForm } from "../python/bridge";

export const NO_HAND: HandForm = { way: "", who: [], counts: {}, totals: {}, side_bet: "", scores: null, unit: "" };

/** The form, what Python makes of it, and the way to change it. */
export type HandProps = { form: HandForm; asked: HandAsks; set: (change: Partial<HandForm>) => void };

export function asWay(form: HandForm, way: HandForm["way"]): Partial<HandForm> {
  if (way === "wash" || way === "lowest_counts") return { way, who: [] };
  return { way, who: way === "deal_win" ? form.who : form.who.slice(0, 1) };
}
