/** Getting the runtime. The single file carries it inside itself; the hosted app fetches it. */

import { addressOf } from "../device/carried";
import type { Runtime } from "./messages";

const LONGEST_SILENCE = 30_000;

/** Still gzipped. Kept, so that another try or a restart fetches only what is missing. */
const held = new Map<string, BlobPart[]>();
const failed = new Set<string>();

async function streamOf(name: string) {
  const chunks = held.get(name);
  if (chunks) return new Blob(chunks).stream();
  const response = await fetch(addressOf(name), { cache: failed.has(name) ? "reload" : "default" });
  if (!response.ok || !response.body) throw new Error(`${name}: ${response.status}`);
  return response.body;
}

/** Unpacked as it arrives. Gzip's own checksum finds a file that is damaged or cut short. */
async function unpacked(name: string, onBytes: (bytes: number) => void): Promise<ArrayBuffer> {
  const chunks: BlobPart[] = [];
  const counter = new TransformStream({
    transform(chunk, next) {
      chunks.push(chunk);
      onBytes(chunk.length);
      next.enqueue(chunk);
    },
  });
  try {
    const stream = (await streamOf(name)).pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
    const content = await new Response(stream).arrayBuffer();
    held.set(name, chunks);
    return content;
  } catch (error) {
    failed.add(name);
    throw error;
  }
}

/** Rejects if a file is missing or damaged, or if the line goes silent. */
export async function download(onProgress: (loaded: number, total: number) => void) {
  const files = Object.entries(BUILD.runtime);
  const total = files.reduce((sum, [, { size }]) => sum + size, 0);
  let [loaded, isOver] = [0, false];
  let silence: ReturnType<typeof setTimeout> | undefined;
  try {
    const parts = await new Promise<(readonly [string, ArrayBuffer])[]>((resolve, reject) => {
      function onBytes(bytes: number) {
        if (isOver) return;
        loaded += bytes;
        onProgress(Math.min(loaded, total), total);
        clearTimeout(silence);
        silence = setTimeout(() => reject(new Error("the download has stalled")), LONGEST_SILENCE);
      }
      onBytes(0);
      Promise.all(files.map(async ([part, file]) => [part, await unpacked(file.name, onBytes)] as const)).then(
        resolve,
        reject,
      );
    });
    return Object.fromEntries(parts) as Runtime & { worker: ArrayBuffer };
  } finally {
    isOver = true;
    clearTimeout(silence);
  }
}
