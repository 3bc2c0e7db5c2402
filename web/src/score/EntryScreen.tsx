import { useState } from "preact/hooks";
import { back, replace, whileHere } from "../navigation/history";
import { Button } from "../parts/Button";
import { Choices } from "../parts/Choices";
import { Notice } from "../parts/Notice";
import { Rich } from "../parts/Rich";
import type { Json } from "../python/bridge";
import { useCall, useRememberedCall } from "../python/hooks";
import { Screen } from "../shell/Screen";
import { newId } from "../storage/ids";
import { asWritten, changeNight } from "../storage/nights";
import { NotYet } from "../table/NotYet";
import type { SavedNight } from "../table/tonight";
import { BetweenEntry } from "./BetweenEntry";
import { indexOf, nightBefore, type Place, put, type Typed, typedAt, UNTYPED } from "./entering";
import { HandEntry } from "./HandEntry";
import { isUnfolded } from "./Pad";
import { REMOVED } from "./UndoBar";

type Props = { night: SavedNight; at: Place };

const toThePad = () => back({ screen: "score" });

function EntryForm({ night, at, written }: Props & { written: Typed }) {
  const kept = typedAt(night, at);
  const typed = kept.value ?? written;
  const kinds = useRememberedCall("entries.kinds", night.value.rules).value ?? [];
  const [id] = useState(newId);
  const ifStillHere = whileHere();
  const set = (change: Partial<Typed>) => {
    kept.value = { ...(kept.value ?? written), ...change };
  };
  function save(entry: Json, label: string) {
    put(night, at, entry, { id, label });
    kept.clear();
    isUnfolded.value = at.how !== "add";
    ifStillHere(toThePad);
  }
  const shared = { before: nightBefore(night, at), isFix: at.how === "fix", save };
  const isOpenToAll = at.how !== "fix" && (typed.kind !== "hand" || !(typed.hand.who.length || typed.hand.way));
  return (
    <>
      {isOpenToAll && (
        <div class="pills">
          <Choices
            label="What happened"
            isBare
            choices={kinds}
            value={typed.kind}
            set={(kind) => set({ kind: kind as Typed["kind"] })}
          />
        </div>
      )}
      {at.how === "fix" && kept.value && <Notice action={["Leave it as it was", kept.clear]}>Not saved yet.</Notice>}
      {typed.kind === "hand" ? (
        <HandEntry
          {...shared}
          form={typed.hand}
          set={(change) => set({ hand: { ...(kept.value ?? written).hand, ...change } })}
        />
      ) : (
        <BetweenEntry
          {...shared}
          form={{ ...typed.between, kind: typed.kind }}
          set={(change) => set({ between: { ...typed.between, ...change } })}
        />
      )}
    </>
  );
}

function Correction({ night, at }: Props) {
  const { value: written, fault } = useCall("entries.written_at", asWritten(night.value), indexOf(night, at));
  const [id] = useState(newId);
  if (!written) return <NotYet fault={fault} />;
  const { story, hold_up, hand, between } = written;
  const hasParts = between?.kind !== "settled";
  function remove() {
    changeNight(night.id, { id, label: REMOVED + story, steps: [{ do: "remove", id: at.id }] });
    toThePad();
  }
  return (
    <>
      <p>
        <Rich text={`${story} ${hold_up}`} />
      </p>
      <div class="buttons">
        <Button onTap={() => replace({ screen: "entry", how: "before", id: at.id })}>Add one before it</Button>
        <Button onTap={remove}>Remove it</Button>
      </div>
      {hasParts && (
        <EntryForm
          night={night}
          at={at}
          written={between ? { ...UNTYPED, kind: between.kind, between } : { ...UNTYPED, hand: hand ?? UNTYPED.hand }}
        />
      )}
    </>
  );
}

const TITLES: Record<string, string> = { fix: "Fix this line", before: "What was missed?" };

export function EntryScreen({ night, at }: Props) {
  return (
    <Screen title={TITLES[at.how] ?? "What happened?"} tab="score" back={{ screen: "score" }}>
      {indexOf(night, at) < 0 ? (
        <Notice action={["Back to the pad", toThePad]}>That line is no longer on the pad.</Notice>
      ) : at.how === "fix" ? (
        <Correction night={night} at={at} />
      ) : (
        <EntryForm night={night} at={at} written={UNTYPED} />
      )}
    </Screen>
  );
}
