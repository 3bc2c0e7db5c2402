/** Starting the worker, and calling it. A call waits for as long as Python is not ready, whatever the reason. */

import { signal } from "@preact/signals";
import type { Calls, Fault } from "./bridge";
import { download } from "./download";
import { faultOf } from "./faults";
import type { Asked, FromWorker, ToWorker } from "./messages";

export type PythonState =
  | { is: "downloading"; loaded: number; total: number }
  | { is: "starting" }
  | { is: "ready" }
  | { is: "failed"; cause: "download" | "webassembly" | "old_browser" };

export const python = signal<PythonState>({ is: "starting" });
/** How much of the running call is done, from 0 to 1, if it is one that says. */
export const callProgress = signal<number | undefined>(undefined);

const unanswered = new Map<number, { asked: Asked; resolve(value: never): void; reject(fault: Fault): void }>();
const ids = new WeakMap<Promise<unknown>, number>();
let worker: Worker | undefined;
let lastId = 0;

/** These came with iOS 16.4, Chrome 110 and Firefox 115. */
const isNewEnough = () => "DecompressionStream" in globalThis && "toSorted" in Array.prototype;

function settle(id: number, { value, error }: { value?: unknown; error?: Partial<Fault> }) {
  const waiting = unanswered.get(id);
  unanswered.delete(id);
  callProgress.value = undefined;
  if (error) waiting?.reject(faultOf(error));
  else waiting?.resolve(value as never);
}

function dropWorker() {
  if (worker) worker.onmessage = worker.onerror = null;
  worker?.terminate();
  worker = undefined;
}

function fail(cause: "download" | "webassembly", error: unknown) {
  console.error(error);
  dropWorker();
  python.value = { is: "failed", cause };
}

function receive({ data }: MessageEvent<FromWorker>) {
  if ("ready" in data) {
    for (const { asked } of unanswered.values()) worker?.postMessage(asked satisfies ToWorker);
    python.value = { is: "ready" };
  } else if ("broken" in data) fail("webassembly", data.broken);
  else if ("progress" in data) callProgress.value = data.progress;
  else if ("json" in data) settle(data.id, JSON.parse(data.json));
  else {
    console.error(data.bug);
    const message = `tonkprint has a fault of its own here: ${data.bug.trim().split("\n").at(-1)}`;
    settle(data.id, { error: { message } });
    if (data.isFatal) void launch();
  }
}

function workerFrom(script: ArrayBuffer): Worker {
  // Chromium starts no module worker from a blob on a page that was opened from disk.
  const address =
    location.protocol === "file:"
      ? `data:text/javascript,${encodeURIComponent(new TextDecoder().decode(script))}`
      : URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  return new Worker(address, { type: "module" });
}

async function launch() {
  dropWorker();
  const files = await download((loaded, total) => {
    python.value = { is: "downloading", loaded, total };
  }).catch((error) => fail("download", error));
  if (!files) return;
  python.value = { is: "starting" };
  const { worker: script, ...runtime } = files;
  try {
    worker = workerFrom(script);
    worker.onerror = (event) => fail("webassembly", event.message);
    worker.onmessage = receive;
    worker.postMessage({ runtime } satisfies ToWorker, Object.values(runtime));
  } catch (error) {
    fail("webassembly", error);
  }
}

export function startPython() {
  if (!isNewEnough()) python.value = { is: "failed", cause: "old_browser" };
  else if (!("WebAssembly" in globalThis)) python.value = { is: "failed", cause: "webassembly" };
  else void launch();
}

/** After a failure. The calls that were waiting are then answered. */
export function retry() {
  if (python.value.is === "failed") startPython();
}

/** Ends one call, running or waiting. Python cannot be interrupted, so it starts afresh, and takes up the others. */
export function stop(answer: Promise<unknown>) {
  const id = ids.get(answer) ?? 0;
  if (!unanswered.has(id)) return;
  settle(id, { error: { message: "Stopped." } });
  if (python.peek().is === "ready") void launch();
}

/** Rejects with a `Fault`. */
export function call<Name extends keyof Calls>(
  name: Name,
  ...values: Parameters<Calls[Name]>
): Promise<ReturnType<Calls[Name]>> {
  if (name in BUILD.answers) return Promise.resolve(BUILD.answers[name] as never);
  const asked = { id: ++lastId, name, json: JSON.stringify(values) };
  const answer = new Promise<never>((resolve, reject) => unanswered.set(asked.id, { asked, resolve, reject }));
  ids.set(answer, asked.id);
  if (python.peek().is === "ready") worker?.postMessage(asked satisfies ToWorker);
  return answer;
}
