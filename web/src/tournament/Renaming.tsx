import { useAttempt } from "../parts/attempt";
import { NameRow } from "../parts/NameRow";
import { Wrong } from "../parts/Wrong";
import { call } from "../python/runner";
import { Screen } from "../shell/Screen";
import { newId } from "../storage/ids";
import { draft } from "../storage/kept";
import { changeTournament, checkIn, respelledDay } from "../storage/tournaments";
import { type DayProps, partOf, type SavedTournament } from "./day";
import { renameInDrafts } from "./drafts";
import { LastChange } from "./LastChange";
import { PrintChanges } from "./PrintChanges";

function Player({ saved: { id, value }, name }: { saved: SavedTournament; name: string }) {
  const typed = draft(`rename.${id}.${name}`, name);
  const [message, attempt] = useAttempt();
  async function rename() {
    let read = typed.value.trim();
    await changeTournament(id, { id: newId(), label: `${name} is now ${read}.` }, async (day) => {
      const [text, spelled] = await call("tournaments.renamed", day.text, name, read);
      read = spelled;
      const renamed = { from: name, to: spelled };
      return { ...respelledDay(day, text, renamed), renamed };
    });
    renameInDrafts(id, { from: name, to: read });
    if (value.checkedIn.includes(name)) checkIn(id, [read], true);
    typed.clear();
  }
  return (
    <>
      <NameRow name={name} typed={typed} rename={() => attempt(rename)} />
      <Wrong message={message} />
    </>
  );
}

export function Renaming({ saved, view }: DayProps) {
  return (
    <Screen title="Correct a name" tab="score" back={partOf(saved.id, "players")}>
      <p class="detail">Type over a name to change it in every round.</p>
      <LastChange saved={saved} />
      <PrintChanges saved={saved} />
      {[...view.playing, ...view.gone].map((name) => (
        <Player key={name} saved={saved} name={name} />
      ))}
    </Screen>
  );
}
