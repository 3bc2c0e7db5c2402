import { render } from "preact";
import "./style.css";
import { fileName, saveText } from "./device/files";
import { route } from "./navigation/history";
import { format, type Route } from "./navigation/routes";
import { OpenLink } from "./OpenLink";
import { applyUpdate, updateIsWaiting } from "./offline/updates";
import { Print } from "./Print";
import { startPlatform } from "./platform";
import { python, retry } from "./python/runner";
import { Referee } from "./Referee";
import { Choose } from "./rules/Choose";
import { Rules } from "./rules/Rules";
import { Night, saveNight } from "./score/Night";
import { Nights } from "./score/Nights";
import { nights } from "./storage/nights";
import { storageIsFailing } from "./storage/store";
import { currentTable } from "./storage/tables";

const TAB_OF: Record<string, string> = { print: "Print", night: "Score", nights: "Score", referee: "Referee" };
const TONIGHT = 12 * 60 * 60 * 1000;
const CLASSIC = { id: "", title: "Classic Tonk", changed: 0, value: { text: "title: Classic Tonk\n", logo: "" } };

function Screen({ at }: { at: Route }) {
  const saved = currentTable.value ?? CLASSIC;
  if (at.screen === "link") return <OpenLink fragment={at.fragment} />;
  if (at.screen === "print") return <Print key={saved.changed} saved={saved} />;
  if (at.screen === "referee") return <Referee saved={saved} />;
  if (at.screen === "nights") return <Nights saved={saved} />;
  if (at.screen === "night") return <Night {...at} />;
  return at.screen === "games" || !saved.id ? <Choose /> : <Rules key={saved.id} saved={saved} />;
}

function Notices() {
  const state = python.value;
  const cause = state.is === "failed" && state.cause;
  const cannotSave = storageIsFailing.value;
  const newer = updateIsWaiting.value;
  const table = currentTable.value;
  const [night] = nights.all.value;
  return (
    <div class="notices" role="status">
      {state.is !== "ready" && !cause && (
        <p>Getting the referee ready. The first visit loads about 9 MB; after that it works offline.</p>
      )}
      {cause === "old_browser" && (
        <p class="wrong">This browser is too old to run tonkprint. Update it, or try another.</p>
      )}
      {cause === "webassembly" && (
        <p class="wrong">This browser can’t start tonkprint. Close other tabs, or try another.</p>
      )}
      {cause === "download" && (
        <p class="wrong">
          tonkprint couldn’t start. Check your connection.{" "}
          <button type="button" onClick={retry}>
            Try again
          </button>
        </p>
      )}
      {cannotSave && (
        <p class="wrong">
          This browser isn’t keeping your work. Save it before you close the page.{" "}
          {table && (
            <button type="button" onClick={() => saveText(fileName(table.title, "yaml"), table.value.text)}>
              Save the rules
            </button>
          )}{" "}
          {night && (
            <button type="button" onClick={() => saveNight(night)}>
              Save the score
            </button>
          )}
        </p>
      )}
      {newer && !cannotSave && (
        <p>
          There’s a new version.{" "}
          <button type="button" onClick={applyUpdate}>
            Update
          </button>
        </p>
      )}
    </div>
  );
}

function App() {
  const at = route.value;
  const [night] = nights.all.value;
  const score = night && Date.now() - night.changed < TONIGHT ? `night/${night.id}` : "nights";
  const tabs = { Rules: "rules", Print: "print", Score: score, Referee: "referee" };
  return (
    <>
      <nav>
        {Object.entries(tabs).map(([tab, address]) => (
          <a key={tab} href={`#${address}`} aria-current={tab === (TAB_OF[at.screen] ?? "Rules") ? "page" : undefined}>
            {tab}
          </a>
        ))}
      </nav>
      <main>
        <Notices />
        <Screen key={format(at)} at={at} />
      </main>
    </>
  );
}

startPlatform();
document.body.querySelector("main")?.remove();
render(<App />, document.body.appendChild(document.createElement("div")));
