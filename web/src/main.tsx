import { render } from "preact";
import "./style.css";
import { useTable } from "./current";
import { fileName, saveText } from "./files";
import { OpenLink } from "./OpenLink";
import { Print } from "./Print";
import { start, state } from "./python";
import { Referee } from "./Referee";
import { route } from "./route";
import { Choose } from "./rules/Choose";
import { Rules } from "./rules/Rules";
import { Night, saveNight } from "./score/Night";
import { Nights } from "./score/Nights";
import { useSignal } from "./signal";
import { isFailing, nights } from "./storage";
import { update, workOffline } from "./updates";

const TAB_OF: Record<string, string> = { print: "Print", night: "Score", nights: "Score", referee: "Referee" };
const TONIGHT = 12 * 60 * 60 * 1000;

function Screen({ parts }: { parts: string[] }) {
  const saved = useTable();
  const [name = "", id = "", place, what] = parts;
  if (/^r\d/.test(name)) return <OpenLink fragment={parts.join("/")} />;
  if (name === "print") return <Print key={saved.changed} saved={saved} />;
  if (name === "referee") return <Referee saved={saved} />;
  if (name === "nights") return <Nights saved={saved} />;
  if (name === "night") return <Night id={id} place={place} what={what} />;
  return name === "games" || !saved.id ? <Choose /> : <Rules key={saved.id} saved={saved} />;
}

function Notices() {
  const python = useSignal(state);
  const cannotSave = useSignal(isFailing);
  const newer = useSignal(update);
  const table = useTable();
  const [night] = useSignal(nights.all);
  return (
    <div class="notices" role="status">
      {python === "loading" && (
        <p>Getting the referee ready. The first visit loads about 12 MB; after that it works offline.</p>
      )}
      {python === "unsupported" && (
        <p class="wrong">This browser is too old to run tonkprint. Update it, or try another.</p>
      )}
      {python === "failed" && (
        <p class="wrong">
          tonkprint couldn’t start. Check your connection.{" "}
          <button type="button" onClick={() => location.reload()}>
            Try again
          </button>
        </p>
      )}
      {cannotSave && (
        <p class="wrong">
          This browser isn’t keeping your work. Save it before you close the page.{" "}
          {table.id && (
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
          <button type="button" onClick={() => newer.postMessage("take over")}>
            Update
          </button>
        </p>
      )}
    </div>
  );
}

function App() {
  const parts = useSignal(route);
  const [night] = useSignal(nights.all);
  const score = night && Date.now() - night.changed < TONIGHT ? `night/${night.id}` : "nights";
  const tabs = { Rules: "rules", Print: "print", Score: score, Referee: "referee" };
  return (
    <>
      <nav>
        {Object.entries(tabs).map(([tab, address]) => (
          <a
            key={tab}
            href={`#${address}`}
            aria-current={tab === (TAB_OF[parts[0] ?? ""] ?? "Rules") ? "page" : undefined}
          >
            {tab}
          </a>
        ))}
      </nav>
      <main>
        <Notices />
        <Screen key={parts.join("/")} parts={parts} />
      </main>
    </>
  );
}

start();
document.body.querySelector("main")?.remove();
render(<App />, document.body.appendChild(document.createElement("div")));
workOffline().catch(console.error);
