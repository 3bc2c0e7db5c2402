import { appAddress } from "../navigation/history";
import { isReadyOffline } from "../offline/updates";
import { Button } from "../parts/Button";
import { FileButton } from "../parts/FileButton";
import { ListRow } from "../parts/ListRow";
import { Screen } from "../shell/Screen";
import { restoreBackup, saveBackup } from "./backups";

/** An iPad calls itself a Mac. */
const isApple = () => /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1;

export function More() {
  return (
    <Screen title="More" back={{ screen: "home" }}>
      <ListRow title="Your tables" to={{ screen: "tables" }} />
      <ListRow title="The season" to={{ screen: "season" }} />
      <ListRow title="Your nights" to={{ screen: "nights" }} />
      <ListRow title="Tournaments" to={{ screen: "tournaments" }} />
      <ListRow title="Paste a link, or open a file" to={{ screen: "open" }} />
      <h2>Keep it safe</h2>
      <p>Your tables and scores are on this device only. A backup is one file that holds them all.</p>
      {isApple() && (
        <p class="notice">
          Safari may erase a site after a week with no visit. To stop that, tap its Share button, then Add to Home
          Screen. The app starts empty there, so save a backup here and restore it there.
        </p>
      )}
      <div class="stack">
        <Button look="main" onTap={saveBackup}>
          Save a backup
        </Button>
        <FileButton label="Restore from a backup" open={restoreBackup} />
      </div>
      <h2>About tonkprint</h2>
      <p>
        {isReadyOffline.value || !appAddress
          ? "Ready offline: it works with no signal."
          : "It still needs a signal to open."}{" "}
        It has no account, and sends nothing anywhere.
      </p>
      <ListRow title="Licenses" to={{ screen: "licenses" }} />
    </Screen>
  );
}
