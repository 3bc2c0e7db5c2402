import { useState } from "preact/hooks";
import { appAddress } from "../navigation/history";
import { Button } from "../parts/Button";
import { ShareButton, TextToCopy } from "../parts/ShareButton";
import { useCall } from "../python/hooks";
import { Screen } from "../shell/Screen";
import { answersFor, troubleWith } from "../table/answers";
import { NotYet } from "../table/NotYet";
import { saveRules } from "../table/saving";
import type { SavedTable } from "../table/tonight";
import { Unanswered } from "../table/Unanswered";

function Link({ table }: { table: SavedTable }) {
  const { value: shared, fault, isCurrent } = useCall("sharing.link", table.value.text, appAddress);
  const [showsLink, setShowsLink] = useState(false);
  const isSettled = answersFor(table.id).every(({ control }) => troubleWith(table.id, control));
  if (!shared || !isCurrent || !isSettled) return <NotYet fault={fault} />;
  return (
    <>
      <ShareButton label="Send a link" isMain text={shared.message} onFailure={() => setShowsLink(true)} />
      {showsLink && <TextToCopy label="The link" text={shared.message} />}
      {shared.code && (
        <figure class="code">
          <svg
            role="img"
            aria-label="A code that opens these rules"
            viewBox={`0 0 ${shared.code.size} ${shared.code.size}`}
          >
            <path d={shared.code.path} />
          </svg>
          <figcaption>Or have them point a camera at this.</figcaption>
        </figure>
      )}
      <p class="detail">Anyone who has it can read your rules, names and notes.</p>
    </>
  );
}

export function Share({ table }: { table: SavedTable }) {
  return (
    <Screen title="Share these rules" tab="rules" back={{ screen: "rules" }}>
      <Unanswered table={table.id} />
      <div class="stack">
        {appAddress ? <Link table={table} /> : <p>This copy of the app isn’t on the web, so it can’t make a link.</p>}
        <Button onTap={() => saveRules(table.id)}>Save them as a file</Button>
      </div>
    </Screen>
  );
}
