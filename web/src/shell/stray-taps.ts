export const DOUBLE_TAP = 450; // ms
const FINGER = 30; // px

/**
 * The second half of a double tap must not land on whatever the first half put under the finger.
 * The same button may still be tapped twice, as on a number pad.
 */
export function ignoreStrayTaps() {
  let last: { at: number; x: number; y: number; target: Element | null } | undefined;
  addEventListener(
    "click",
    (event) => {
      if (!event.detail) return; // the keyboard's, or one that a label passed on
      const target = (event.target as Element).closest("a, button, label, summary");
      const isRepeat =
        last &&
        event.timeStamp - last.at < DOUBLE_TAP &&
        Math.hypot(event.clientX - last.x, event.clientY - last.y) < FINGER;
      const box = last?.target?.getBoundingClientRect();
      const hasMovedAway = !box || Math.abs(box.top + box.height / 2 - (last?.y ?? 0)) > box.height / 2;
      if (isRepeat && target !== last?.target && hasMovedAway) {
        event.preventDefault();
        event.stopPropagation();
      } else last = { at: event.timeStamp, x: event.clientX, y: event.clientY, target };
    },
    { capture: true },
  );
}
