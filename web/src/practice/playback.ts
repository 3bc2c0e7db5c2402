import { useEffect, useState } from "preact/hooks";

const PACE = 1200; // ms to a move
const OWN_MOVE = 700; // ms

/**
 * Which of a run of frames is on the screen. Only moves that were made here are shown one at a time: after a reload,
 * a move taken back or one made in another tab, it is the last.
 */
export function usePlayback(key: string, frames: number, pausesAt: (frame: number) => boolean = () => false) {
  const [played, setPlayed] = useState({ key: "", at: 0 });
  const last = frames - 1;
  const at = played.key === key ? Math.min(played.at, last) : last;
  const isMoving = at < last && !pausesAt(at);
  useEffect(() => {
    if (!isMoving) return;
    const timer = setTimeout(() => setPlayed({ key, at: at + 1 }), at ? PACE : OWN_MOVE);
    return () => clearTimeout(timer);
  }, [key, at, isMoving]);
  return {
    at,
    isDone: at === last,
    /** The frames that come with this key are to be shown from the first. */
    expect: (key: string) => setPlayed({ key, at: 0 }),
    skip: () => setPlayed({ key, at: last }),
  };
}
