/** Starting the worker, and calling it. */

import { useEffect, useState } from "preact/hooks";
import type { Calls, Fault, FromWorker, Runtime, ToWorker } from "./bridge";
import { Signal } from "./signal";

export const state = new Signal<"loading" | "ready" | "unsupported" | "failed">("loading");
export const progress = new Signal(0);
export const STOPPED = "Stopped.";

const waiting = new Map<number, (json: string) => void>();
let started: Promise<Worker>;
let lastId = 0;

export function faultOf(error: unknown): Fault {
  const { message = String(error), problems = [], wants = "", index = null } = error as Partial<Fault>;
  return { message, problems, wants, index };
}

/** The single-file app carries its runtime inside itself; the hosted one fetches it. Both keep it gzipped. */
async function load(name: string): Promise<ArrayBuffer> {
  const inside = document.getElementById(name)?.textContent;
  const response = await fetch(inside ? `data:application/octet-stream;base64,${inside}` : name);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return new Response(response.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

async function launch(): Promise<Worker> {
  const [script, wasm, stdlib, packages] = await Promise.all([
    load(RUNTIME.worker),
    load(RUNTIME.wasm),
    load(RUNTIME.stdlib),
    load(RUNTIME.packages),
  ]);
  // Chromium starts no module worker from a blob on a page that was opened from disk.
  const address =
    location.protocol === "file:"
      ? `data:text/javascript,${encodeURIComponent(new TextDecoder().decode(script))}`
      : URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const worker = new Worker(address, { type: "module" });
  const runtime: Runtime = { wasm, stdlib, packages };
  return new Promise((resolve, reject) => {
    worker.onerror = reject;
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if ("ready" in data) resolve(worker);
      else if ("broken" in data) reject(new Error(data.broken));
      else if ("progress" in data) progress.value = data.progress;
      else {
        waiting.get(data.id)?.(data.json);
        waiting.delete(data.id);
      }
    };
    worker.postMessage({ runtime } satisfies ToWorker, Object.values(runtime));
  });
}

export function start() {
  if (!["WebAssembly", "Worker", "DecompressionStream"].every((feature) => feature in globalThis)) {
    state.value = "unsupported";
    started = new Promise(() => {});
    return;
  }
  state.value = "loading";
  started = launch();
  started.then(
    () => {
      state.value = "ready";
    },
    (error) => {
      console.error(error);
      state.value = "failed";
    },
  );
}

/** Python cannot be interrupted, so it is started afresh. */
export async function stop() {
  (await started).terminate();
  for (const answer of waiting.values()) answer(JSON.stringify({ error: { message: STOPPED } }));
  waiting.clear();
  start();
}

/** Rejects with a `Fault`. */
export async function call<Name extends keyof Calls>(
  name: Name,
  ...values: Parameters<Calls[Name]>
): Promise<ReturnType<Calls[Name]>> {
  const worker = await started;
  const id = ++lastId;
  const json = await new Promise<string>((resolve) => {
    waiting.set(id, resolve);
    worker.postMessage({ id, name, json: JSON.stringify(values) } satisfies ToWorker);
  });
  const { value, error } = JSON.parse(json);
  if (error) throw faultOf(error);
  return value;
}

/** The answer for these arguments. While a new one is on its way, the last one stays on the screen. */
export function useCall<Name extends keyof Calls>(name: Name, ...values: Parameters<Calls[Name]>) {
  const key = JSON.stringify([name, values]);
  const [answer, setAnswer] = useState<{ key?: string; value?: ReturnType<Calls[Name]>; fault?: Fault }>({});
  useEffect(() => {
    let isWanted = true;
    call(name, ...values).then(
      (value) => isWanted && setAnswer({ key, value }),
      (error) => isWanted && setAnswer({ key, fault: faultOf(error) }),
    );
    return () => {
      isWanted = false;
    };
  }, [key]);
  return { value: answer.value, fault: answer.fault, isCurrent: answer.key === key };
}
