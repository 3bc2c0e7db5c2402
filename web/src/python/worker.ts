/** Runs Python. It is handed every file that it needs, and so fetches nothing. */

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import lock from "pyodide/pyodide-lock.json";
import type { FromWorker, Runtime, ToWorker } from "./messages";

const NOWHERE = "https://runtime.invalid/";
const send = (message: FromWorker) => postMessage(message);
const giveUp = (error: unknown) => send({ broken: String(error) });
let call: (name: string, json: string) => string;

async function start({ wasm, stdlib, packages, tonkprint }: Runtime) {
  globalThis.fetch = async () => new Response(stdlib);
  // Where WebAssembly cannot start, Pyodide only logs a warning, and never settles.
  WebAssembly.instantiateStreaming = (_, imports) => {
    const started = WebAssembly.instantiate(wasm, imports);
    started.catch(giveUp);
    return started;
  };
  const python = await loadPyodide({
    createPyodideModule,
    indexURL: NOWHERE,
    packageBaseUrl: NOWHERE,
    env: { PYDANTIC_DISABLE_PLUGINS: "__all__" }, // or it reads every package's metadata
    lockFileContents: JSON.stringify({ info: lock.info, packages: {} }),
  });
  for (const archive of [packages, tonkprint]) python.unpackArchive(archive, "zip", { extractDir: "/app" });
  python.runPython("import gc, sys; sys.path.insert(0, '/app'); gc.set_threshold(100_000)");
  python.runPython("import tonkprint.api"); // every call needs it
  const bridge = python.pyimport("tonkprint.app.bridge");
  bridge.report_progress = (progress: number) => send({ progress });
  call = bridge.call;
  // While the player is still tapping cards. A call that is already waiting goes first.
  setTimeout(() => python.pyimport("tonkprint.app.rulings"), 50);
}

self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
  if ("runtime" in data) {
    start(data.runtime).then(() => send({ ready: true }), giveUp);
    return;
  }
  try {
    send({ id: data.id, json: call(data.name, data.json) });
  } catch (error) {
    send({ id: data.id, bug: String(error), isFatal: (error as Error).name !== "PythonError" });
  }
};
