import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../parts/Button";

const WIDTH = 840; // px: wide enough that a document lays itself out as it does on paper
const SMALL = 0.6;

/** A document, shrunk to fit. Its frame runs no script. */
export function Paper({ html, title, isStale }: { html: string; title: string; isStale?: boolean }) {
  const room = useRef<HTMLDivElement>(null);
  const [fit, setFit] = useState(1);
  const [isEnlarged, setEnlarged] = useState(false);
  const scale = isEnlarged ? 1 : fit;
  const [height, setHeight] = useState(WIDTH * 1.3);
  useLayoutEffect(() => {
    const watcher = new ResizeObserver(() => setFit((room.current?.clientWidth ?? WIDTH) / WIDTH));
    if (room.current) watcher.observe(room.current);
    return () => watcher.disconnect();
  }, []);

  async function measure(page: Document | null) {
    await page?.fonts.ready;
    if (page) setHeight(page.documentElement.getBoundingClientRect().height);
  }

  return (
    <>
      {fit < SMALL && (
        <p class="links">
          <Button look="link" onTap={() => setEnlarged(!isEnlarged)}>
            {isEnlarged ? "See the whole page" : "See it at full size"}
          </Button>
        </p>
      )}
      <div
        class={isStale ? "paper is-stale" : "paper"}
        ref={room}
        style={{ height: `${height * scale}px`, overflowX: isEnlarged ? "auto" : "hidden" }}
      >
        <iframe
          title={title}
          sandbox="allow-same-origin"
          srcdoc={html}
          tabIndex={-1}
          style={{ width: `${WIDTH}px`, height: `${height}px`, transform: `scale(${scale})` }}
          onLoad={(event) => measure(event.currentTarget.contentDocument)}
        />
      </div>
    </>
  );
}
