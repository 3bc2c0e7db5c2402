/** Getting the runtime. The single file carries it inside itself; the hosted app fetches it. */

import { addressOf } from "../device/carried";
import type { Runtime } from "./messages";

const LONGEST_SILENCE = 30_000;

type File = { name: string; size: number };

/** Still gzipped. Kept, so that another try or a restart fetches only what is missing. */
const held = new Map<string, Blob>();
const damaged = new Set<string>();

async function fetched({ name }: File, onBytes: (bytes: number) => void): Promise<Blob> {
  const response = await fetch(addressOf(name), {
    cache: damaged.has(name) ? "reload" : "default",
  });
  if (!response.ok || !response.body) throw new Error(`${name}: ${response.status}`);
  const [reader, chunks] = [response.body.getReader(), [] as BlobPart[]];
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    onBytes(read.value.length);
  }
  return new Blob(chunks);
}

async function unpacked(file: File, onBytes: (bytes: number) => void): Promise<ArrayBuffer> {
  let packed = held.get(file.name);
  if (packed) onBytes(packed.size);
  else packed = await fetched(file, onBytes);
  try {
    const content = await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
    held.set(file.name, packed);
    return content;
  } catch (error) {
    damaged.add(file.name);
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
      Promise.all(files.map(async ([part, file]) => [part, await unpacked(file, onBytes)] as const)).then(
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
