import { signal } from "@preact/signals";
import { Button } from "../parts/Button";
import { Rich } from "../parts/Rich";
import { sentence } from "../parts/Wrong";
import { faultOf } from "../python/faults";

const SHOWN_FOR = 9000; // ms
const shown = signal<{ text: string; undo?: () => void } | undefined>(undefined);
let timer: ReturnType<typeof setTimeout> | undefined;

/** Says what was just done. With `undo`, offers to take it back. */
export function tell(text: string, undo?: () => void) {
  shown.value = { text, undo };
  clearTimeout(timer);
  timer = setTimeout(() => {
    shown.value = undefined;
  }, SHOWN_FOR);
}

/** Takes something back, and says so. */
export function undoing(said: string, undo: () => void) {
  try {
    undo();
    tell(said);
  } catch (error) {
    tell(sentence(faultOf(error).message));
  }
}

export function Toast() {
  const { text, undo } = shown.value ?? {};
  return (
    <section class="toast-place" aria-label="What was just done" aria-live="polite">
      {text && (
        <p class="toast">
          <span>
            <Rich text={text} />
          </span>
          {undo && <Button onTap={() => undoing(`Undone: ${text}`, undo)}>Undo</Button>}
        </p>
      )}
    </section>
  );
}
