import { useMemo, useState } from "preact/hooks";
import { fileName, saveText } from "../device/files";
import { go, replace } from "../navigation/history";
import { useAttempt } from "../parts/attempt";
import { Button, LinkButton } from "../parts/Button";
import { Lines, Rich } from "../parts/Rich";
import { ShareButton, TextToCopy } from "../parts/ShareButton";
import { Wrong } from "../parts/Wrong";
import { printNow, usePrintable } from "../printing/printer";
import type { Board } from "../python/bridge";
import { useCall, useRememberedCall } from "../python/hooks";
import { call } from "../python/runner";
import { Screen } from "../shell/Screen";
import { tell } from "../shell/Toast";
import { newId } from "../storage/ids";
import { asWritten } from "../storage/nights";
import { settings } from "../storage/settings";
import { NotYet } from "../table/NotYet";
import { chooseNight, type SavedNight } from "../table/tonight";
import { NEXT, put, startEntry } from "./entering";
import { UndoBar } from "./UndoBar";

function Debts({ night, board, isCurrent }: { night: SavedNight; board: Board; isCurrent: boolean }) {
  const id = useMemo(newId, [board]);
  const all = board.all_paid;
  function enterCash() {
    startEntry(night, NEXT, { kind: "paid" });
    go({ screen: "entry", ...NEXT });
  }
  return (
    <>
      {board.paid.map((line, place) => (
        <p key={place} class="detail">
          ✓ <Rich text={line} />
        </p>
      ))}
      {board.paid.length > 0 && <p class="detail">Cash changes who still pays, and not what anyone won or lost.</p>}
      {board.owed.length > 0 && <h2>{board.paid.length ? "Still to pay, after that" : "To pay"}</h2>}
      {!board.owed.length && (
        <p>
          <Rich text={board.settling} />
        </p>
      )}
      {board.owed.map(({ told, entry, story }) => (
        <div class="debt" key={told}>
          <p>
            <Rich text={told} />
          </p>
          <Button isOff={!isCurrent} onTap={() => put(night, NEXT, entry, { id, label: story })}>
            Mark paid
          </Button>
        </div>
      ))}
      {board.owed.length > 0 && (
        <>
          <Button look="wide" isOff={!isCurrent} onTap={() => put(night, NEXT, all.entry, { id, label: all.story })}>
            {all.told}
          </Button>
          <p class="links">
            <Button look="link" onTap={enterCash}>
              Someone paid another amount
            </Button>
          </p>
        </>
      )}
    </>
  );
}

export function SettleUp({ night }: { night: SavedNight }) {
  const written = asWritten(night.value);
  const { value: board, fault, isCurrent } = useRememberedCall("board.board", written);
  const pad = useCall("printing.night_pad", written, settings.paper.value ?? null);
  const canPrint = usePrintable(pad.isCurrent ? pad.value : undefined);
  const [showsText, setShowsText] = useState(false);
  const [message, attempt] = useAttempt();
  const saveFile = async () =>
    saveText(fileName(`${night.title} ${written.date}`, "yaml"), await call("nights.as_file", written));

  function end() {
    const table = night.value.table ?? "";
    replace({ screen: "score" });
    chooseNight(table);
    tell("The night is put away, under Your nights.", () => chooseNight(table, night.id));
  }

  return (
    <Screen title={board?.for_money === false ? "How it stands" : "Settle up"} tab="score" back={{ screen: "score" }}>
      {board ? (
        <>
          <Lines lines={board.standing} />
          <ul class="nets">
            {board.players.map(({ name, total }) => (
              <li key={name}>
                <bdi>{name}</bdi> <b>{total}</b>
              </li>
            ))}
          </ul>
          <Debts night={night} board={board} isCurrent={isCurrent} />
          <UndoBar night={night} fromNowOn />
          <div class="buttons">
            <ShareButton
              label="Share"
              text={isCurrent ? board.message : undefined}
              onFailure={() => setShowsText(true)}
            />
            <Button isOff={!canPrint} onTap={printNow}>
              Print
            </Button>
            <Button onTap={() => attempt(saveFile)}>Save a file</Button>
          </div>
          {showsText && <TextToCopy label="The score" text={board.message} />}
          <Wrong message={message} />
          <div class="actions">
            <LinkButton to={{ screen: "seats" }}>Play again</LinkButton>
            <Button look="main" onTap={end}>
              End the night
            </Button>
          </div>
        </>
      ) : (
        <NotYet fault={fault} />
      )}
    </Screen>
  );
}
