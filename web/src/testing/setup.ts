/** Before each test: no stored data, no screen, and a stand-in for what the build works out. */

import { cleanup } from "@testing-library/preact";
import { afterEach, beforeEach, vi } from "vitest";

const file = (name: string) => ({ name, size: 10 });

function standIn(): typeof BUILD {
  const [wasm, stdlib, packages] = [file("wasm"), file("stdlib"), file("packages")];
  return {
    version: "1",
    runtime: { wasm, stdlib, packages, tonkprint: file("tonkprint"), worker: file("worker") },
    answers: {},
    sheetPicture: { address: "data:,", width: 17, height: 22 },
  };
}

Object.assign(globalThis, { BUILD: standIn() });

beforeEach(() => {
  Object.assign(globalThis, { BUILD: standIn() });
  localStorage.clear();
  dispatchEvent(new StorageEvent("storage"));
});

afterEach(() => {
  cleanup();
  vi.useRealTimers();
});
