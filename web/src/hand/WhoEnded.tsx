import { Names } from "../parts/Names";
import { toggled } from "../parts/toggled";
import type { HandProps } from "./form";

/** Only a tonk on the deal can be more than one player's. */
export function WhoEnded({ form: { way, who }, asked, set }: HandProps) {
  const tap = (name: string) => set({ who: way === "deal_win" ? toggled(who, name) : [name] });
  return <Names label={asked.who_prompt} names={asked.seated} chosen={who} tap={tap} />;
}
