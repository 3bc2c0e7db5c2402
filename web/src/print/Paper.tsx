import { useLayoutEffect, useRef, useState } from "preact/hooks";

const WIDTH = 840; // px: wide enough that a document lays itself out as it does on paper

/** A document, shrunk to fit. Its frame runs no script. */
export function Paper({ html, title, isStale }: { html: string; title: string; isStale?: boolean }) {
  const room = useRef<HTMLDivElement>(null);
  const [scale, setScale] = useState(1);
  const [height, setHeight] = useState(WIDTH * 1.3);
  useLayoutEffect(() => {
    const watcher = new ResizeObserver(() => setScale((room.current?.clientWidth ?? WIDTH) / WIDTH));
    if (room.current) watcher.observe(room.current);
    return () => watcher.disconnect();
  }, []);

  async function measure(page: Document | null) {
    await page?.fonts.ready;
    if (page) setHeight(page.documentElement.getBoundingClientRect().height);
  }

  return (
    <div class={isStale ? "paper is-stale" : "paper"} ref={room} style={{ height: `${height * scale}px` }}>
      <iframe
        title={title}
        sandbox="allow-same-origin"
        srcdoc={html}
        tabIndex={-1}
        style={{ width: `${WIDTH}px`, height: `${height}px`, transform: `scale(${scale})` }}
        onLoad={(event) => measure(event.currentTarget.contentDocument)}
      />
    </div>
  );
}
