/** What passes between the page and the worker. */

export type Part = "wasm" | "stdlib" | "packages" | "tonkprint";
export type Runtime = Record<Part, ArrayBuffer>;
export type Asked = { id: number; name: string; json: string };

export type ToWorker = { runtime: Runtime } | Asked;
export type FromWorker =
  | { ready: true }
  | { broken: string }
  | { progress: number }
  | { id: number; json: string }
  | { id: number; bug: string; isFatal: boolean };
