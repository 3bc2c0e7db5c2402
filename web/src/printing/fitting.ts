/** Measuring a page as it will print, in a frame that may run no script. */

import type { Finished, Measurement, Unmeasured } from "../python/bridge";

const PIXELS_PER_POINT = 4 / 3;

async function hiddenFrame(html: string): Promise<[HTMLIFrameElement, Document]> {
  const frame = Object.assign(document.createElement("iframe"), { srcdoc: html, inert: true });
  frame.setAttribute("sandbox", "allow-same-origin");
  frame.style.cssText = "all: initial; position: fixed; top: 0; left: 0; width: 1px; height: 1px; opacity: 0";
  await new Promise((loaded) => {
    frame.onload = loaded;
    document.body.append(frame);
  });
  const page = frame.contentDocument as Document;
  await Promise.all([...page.fonts].map((font) => font.load()));
  return [frame, page];
}

/** Columns the size of the paper break just as pages do. */
function inColumns({ html, width, height }: Unmeasured): string {
  const end = html.indexOf("</head>");
  const head = html.slice(0, end).replace('<style media="screen">', '<style media="not all">');
  const columns = `body { width: ${width}pt; height: ${height}pt; columns: ${width}pt; column-gap: 0; column-fill: auto }`;
  return `${head}<style>html { -webkit-text-size-adjust: none } ${columns}</style>${html.slice(end)}`;
}

/** Firefox cannot be told to begin a column, so the rest of the one before is filled. */
function beginPages(page: Document) {
  const blocks = [...page.body.querySelectorAll("*")];
  for (const block of blocks.filter((one) => page.defaultView?.getComputedStyle(one).breakBefore === "page")) {
    const filler = page.createElement("div");
    block.before(filler);
    const [top, column] = [filler.getBoundingClientRect().top, page.body.getBoundingClientRect()];
    if (top > column.top) filler.style.height = `${column.bottom - top}px`;
  }
}

function* inkedBoxes(page: Document): Generator<DOMRect> {
  const texts = page.createTreeWalker(page.body, NodeFilter.SHOW_TEXT);
  const range = page.createRange();
  while (texts.nextNode()) {
    range.selectNode(texts.currentNode);
    yield* range.getClientRects();
  }
  for (const block of page.querySelectorAll("tr, svg")) yield* block.getClientRects();
}

async function measure(wanted: Unmeasured): Promise<Measurement> {
  const [frame, page] = await hiddenFrame(inColumns(wanted));
  beginPages(page);
  const fills = [0];
  for (const box of inkedBoxes(page)) {
    if (!box.width) continue;
    const column = Math.max(0, Math.floor((box.left + box.width / 2) / PIXELS_PER_POINT / wanted.width));
    while (fills.length <= column) fills.push(0);
    fills[column] = Math.max(fills[column] ?? 0, box.bottom / PIXELS_PER_POINT / wanted.height);
  }
  const marked = [...page.querySelectorAll("[id]")];
  const heights = Object.fromEntries(
    marked.map((block) => [block.id, block.getBoundingClientRect().height / PIXELS_PER_POINT]),
  );
  frame.remove();
  return { fills, heights };
}

/** `compose` is a call such as `printing.document`, which asks for one measurement after another until it is done. */
export async function fitted(compose: (measurements: Measurement[]) => Promise<Finished | Unmeasured>) {
  const measurements: Measurement[] = [];
  for (;;) {
    const made = await compose(measurements);
    if (made.done) return made;
    measurements.push(await measure(made));
  }
}
