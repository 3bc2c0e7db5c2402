/** Runs Python. It is handed every file that it needs, and so fetches nothing. */

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import lock from "pyodide/pyodide-lock.json";
import type { FromWorker, Runtime, ToWorker } from "./bridge";

const NOWHERE = "https://runtime.invalid/";
const send = (message: FromWorker) => postMessage(message);
let call: (name: string, json: string) => string;

async function start({ wasm, stdlib, packages }: Runtime) {
  globalThis.fetch = async (address) =>
    String(address).endsWith(".wasm")
      ? new Response(wasm, { headers: { "Content-Type": "application/wasm" } })
      : new Response(stdlib);
  const python = await loadPyodide({
    createPyodideModule,
    indexURL: NOWHERE,
    packageBaseUrl: NOWHERE,
    lockFileContents: JSON.stringify({ info: lock.info, packages: {} }),
  });
  python.unpackArchive(packages, "zip", { extractDir: "/app" });
  python.runPython("import gc, sys; sys.path.insert(0, '/app'); gc.set_threshold(100_000)");
  const bridge = python.pyimport("tonkprint.app.bridge");
  bridge.report_progress = (progress: number) => send({ progress });
  call = bridge.call;
}

self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
  if ("runtime" in data) {
    start(data.runtime).then(
      () => send({ ready: true }),
      (error) => send({ broken: String(error) }),
    );
    return;
  }
  try {
    send({ id: data.id, json: call(data.name, data.json) });
  } catch (error) {
    const message = `tonkprint has a fault of its own here: ${String(error).trim().split("\n").at(-1)}`;
    send({ id: data.id, json: JSON.stringify({ error: { message } }) });
  }
};
