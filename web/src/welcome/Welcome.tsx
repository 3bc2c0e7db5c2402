import { useState } from "preact/hooks";
import { MessageBox } from "../message/MessageBox";
import { go } from "../navigation/history";
import { ListRow } from "../parts/ListRow";
import { PlayingCard } from "../parts/PlayingCard";
import type { StartingGame } from "../python/bridge";
import { useCall } from "../python/hooks";
import { BackButton } from "../shell/BackButton";
import { Notices } from "../shell/Notices";
import { useArrival } from "../shell/Screen";
import { Toast } from "../shell/Toast";
import { newId } from "../storage/ids";
import { addTable, currentTable } from "../storage/tables";

const FAN = ["9♠", "10♣", "J♦", "Q♥", "K♠"];

function Hero() {
  const heading = useArrival();
  const { sheetPicture } = BUILD;
  return (
    <div class="hero">
      <p class="brand">
        {currentTable.value && <BackButton otherwise={{ screen: "rules" }} />}
        tonk<span>print</span>
      </p>
      <h1 ref={heading} tabIndex={-1}>
        Your table’s Tonk, on one sheet.
      </h1>
      <p class="pitch">Print it, keep score by it, and end the argument.</p>
      <div class="fan" aria-hidden="true">
        {FAN.map((card) => (
          <PlayingCard key={card} card={card} />
        ))}
      </div>
      <img
        src={sheetPicture.address}
        width={sheetPicture.width}
        height={sheetPicture.height}
        alt="A printed rules sheet"
      />
    </div>
  );
}

export function Welcome() {
  const games = useCall("tables.games").value ?? [];
  const [showsAll, setShowsAll] = useState(false);
  const [id] = useState(newId);

  function begin({ new_title, text }: StartingGame, screen: "rules" | "begin") {
    addTable(new_title, { text, logo: "" }, id);
    go({ screen });
  }

  return (
    <main class="welcome">
      <Hero />
      <div class="column">
        <Notices />
        <h2>How do you play?</h2>
        <MessageBox />
        <ListRow title="Or answer a few questions" onTap={() => games[0] && begin(games[0], "begin")} />
        <ListRow title="Open a link, a file or a backup" to={{ screen: "open" }} />
        <h3>Start from a known game</h3>
        {games
          .filter((game) => showsAll || game.is_well_known)
          .map((game) => (
            <ListRow key={game.text} title={game.title} detail={game.summary} onTap={() => begin(game, "rules")} />
          ))}
        {!showsAll && <ListRow title="More games" onTap={() => setShowsAll(true)} />}
        <p class="detail footnote">No account. Everything stays on this device.</p>
      </div>
      <Toast />
    </main>
  );
}
