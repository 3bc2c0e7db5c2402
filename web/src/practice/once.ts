import { DOUBLE_TAP } from "../shell/stray-taps";

let last = { name: "", at: 0 };

/** For a button that stays under the finger, but would do something else at the second half of a double tap. */
export function once(name: string, act: () => unknown) {
  return () => {
    const now = performance.now();
    if (last.name === name && now - last.at < DOUBLE_TAP) return;
    last = { name, at: now };
    act();
  };
}
