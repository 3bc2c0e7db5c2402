import { useState } from "preact/hooks";
import { inWords, localDay } from "../device/clock";
import { back } from "../navigation/history";
import { Button } from "../parts/Button";
import { Screen } from "../shell/Screen";
import { newId } from "../storage/ids";
import { draft } from "../storage/kept";
import { changeNight } from "../storage/nights";
import type { SavedNight } from "../table/tonight";

/** A file's date may be any words, so only one that is written the app's way is taken for a day. */
function asADay(date: string): string {
  const time = Date.parse(date);
  return time && inWords(new Date(time)) === date ? localDay(time) : "";
}

export function NightDate({ night }: { night: SavedNight }) {
  const was = night.value.date;
  const typed = draft(`date.${night.id}`, asADay(was));
  const [id] = useState(newId);
  const date = /^(19|20)\d\d-/.test(typed.value) && inWords(new Date(`${typed.value}T12:00`));
  function save() {
    if (date && date !== was)
      changeNight(night.id, { id, label: `The date is now ${date}.`, steps: [{ do: "set", front: { date } }] });
    typed.clear();
    back({ screen: "score" });
  }
  return (
    <Screen
      title="When was it played?"
      tab="score"
      back={{ screen: "score" }}
      actions={
        <Button look="main" isOff={!date} onTap={save}>
          Save the date
        </Button>
      }
    >
      <p class="detail">{was && `It’s down as ${was}. `}The season puts its nights in order by their dates.</p>
      <input
        type="date"
        aria-label="The date"
        value={typed.value}
        onInput={(event) => (typed.value = event.currentTarget.value)}
      />
    </Screen>
  );
}
