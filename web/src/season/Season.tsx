import { useState } from "preact/hooks";
import { fileName, saveText } from "../device/files";
import { go } from "../navigation/history";
import { LinkButton } from "../parts/Button";
import { ListRow } from "../parts/ListRow";
import { Notice } from "../parts/Notice";
import { ShareButton, TextToCopy } from "../parts/ShareButton";
import { Paper } from "../print/Paper";
import { usePrintable } from "../printing/printer";
import { useCall } from "../python/hooks";
import { Screen } from "../shell/Screen";
import { isWide } from "../shell/wide";
import { NotYet } from "../table/NotYet";
import type { SavedTable } from "../table/tonight";
import { Brags } from "./Brags";
import { seasonOrder } from "./choices";
import { Joined, NearMiss } from "./SameNames";
import { useSeasonPage } from "./SeasonPage";
import { Standings } from "./Standings";
import { StillOwed } from "./StillOwed";

export function Season({ table }: { table: SavedTable }) {
  const order = seasonOrder(table.id);
  const { value: board, fault, isCurrent } = useCall("season_board.board", table.title, order);
  const page = useSeasonPage(table).pages;
  usePrintable(page.isCurrent ? page.made?.html : undefined); // for the browser's own menu
  const [showsText, setShowsText] = useState(false);
  const shown = board?.shown;
  const actions = shown && (
    <>
      <LinkButton look="main" to={{ screen: "fridge" }}>
        Print
      </LinkButton>
      <ShareButton label="Share" text={isCurrent ? shown.message : undefined} onFailure={() => setShowsText(true)} />
    </>
  );
  const paper = shown && page.made && (
    <Paper html={page.made.html} title="The page to print" isStale={!page.isCurrent} />
  );
  return (
    <Screen title="The season" tab="score" back={{ screen: "score" }} actions={actions} beside={isWide.value && paper}>
      {!board && <NotYet fault={fault} />}
      {board && !shown && <p>No night counts yet. Keep the score of one, and it is added up here.</p>}
      {shown && <p class="detail">{shown.span}</p>}
      <div class="buttons">
        <LinkButton to={{ screen: "nights" }}>Your nights</LinkButton>
        <LinkButton to={{ screen: "counting" }}>Choose the nights</LinkButton>
      </div>
      {board?.notice && <Notice action={["See why", () => go({ screen: "counting" })]}>{board.notice}</Notice>}
      {shown && (
        <>
          {shown.to_mend.map(({ id, told }) => (
            <Notice isWrong key={id} action={["Open it", () => go({ screen: "night", id })]}>
              {told}
            </Notice>
          ))}
          <NearMiss table={table.id} pairs={shown.near_misses} />
          <Standings shown={shown} />
          <Joined table={table.id} pairs={shown.joined} />
          <StillOwed table={table.id} shown={shown} isCurrent={isCurrent} />
          <Brags brags={shown.brags} />
          <ListRow
            title="Save for a spreadsheet"
            detail="A row for each player and night"
            onTap={() => isCurrent && saveText(fileName(`${table.title} season`, "csv"), shown.csv)}
          />
          {page.fault && <NotYet fault={page.fault} />}
          {showsText && <TextToCopy label="The season" text={shown.message} />}
        </>
      )}
    </Screen>
  );
}
