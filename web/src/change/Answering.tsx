import { type ComponentChildren, createContext } from "preact";
import { useContext, useRef, useState } from "preact/hooks";
import { route } from "../navigation/history";
import type { Json } from "../python/bridge";
import { give, troubleWith, waitingAnswer, withdraw } from "../table/answers";
import { TroubleNote } from "./TroubleNote";

/** The table that is being changed, and whether the screen has caught up with its text. */
export const Asking = createContext({ table: "", isCurrent: true });

const A_TAP = 300; // ms: a tap that takes the cursor away lands before anything is tidied

type Props<Value> = {
  control: string;
  saved: Value;
  children: (value: Value, set: (value: Value, undoable?: string) => void) => ComponentChildren;
};

/** One control, showing its answer from the moment that it is given, and with the reason if it is refused. */
export function Answering<Value>({ control, saved, children }: Props<Value>) {
  const { table, isCurrent } = useContext(Asking);
  const box = useRef<HTMLDivElement>(null);
  const last = useRef<{ value: Value }>(undefined);
  const [isTyping, setTyping] = useState(false);
  const waiting = waitingAnswer(table, control);
  const trouble = troubleWith(table, control);
  // What was typed is not tidied under the cursor, and what was tapped does not flick back while the screen catches up.
  if (waiting) last.current = { value: waiting.value as Value };
  else if (isCurrent && !isTyping) last.current = undefined;
  const shown = last.current ? last.current.value : saved;

  const hasCursor = () => Boolean(box.current?.querySelector(":is(input[type=text], textarea):focus"));
  const noteCursor = () => setTyping(hasCursor());
  function set(value: Value, undoable?: string) {
    const answer = { table, control, value: value as Json, from: route.peek() };
    if (undoable) give({ ...answer, undoable, before: shown as Json });
    else give(answer, { isTyped: hasCursor() });
  }
  function takeBack() {
    last.current = undefined;
    withdraw(table, control);
  }

  return (
    <div
      class={trouble ? "answering is-refused" : "answering"}
      ref={box}
      onFocusIn={noteCursor}
      onFocusOut={() => setTimeout(noteCursor, A_TAP)}
    >
      {children(shown, set)}
      {trouble && <TroubleNote trouble={trouble} table={table} isRefusal onLeave={takeBack} />}
    </div>
  );
}
