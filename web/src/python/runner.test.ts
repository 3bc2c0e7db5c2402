import { beforeEach, expect, test, vi } from "vitest";
import type { FromWorker, ToWorker } from "./messages";

const download = vi.hoisted(() => vi.fn());
vi.mock("./download", () => ({ download }));

class FakeWorker {
  static latest: FakeWorker | undefined;
  asked: string[] = [];
  onmessage: ((event: { data: FromWorker }) => void) | null = null;
  constructor() {
    FakeWorker.latest = this;
  }
  postMessage(message: ToWorker) {
    if ("name" in message) this.asked.push(message.name);
  }
  terminate() {
    FakeWorker.latest = undefined;
  }
}

let runner: typeof import("./runner");
const ask = (name: string) => runner.call(name as never, ...([] as never)) as Promise<unknown>;

async function workerSays(data: FromWorker) {
  await vi.waitFor(() => expect(FakeWorker.latest).toBeDefined());
  FakeWorker.latest?.onmessage?.({ data });
}

beforeEach(async () => {
  vi.resetModules();
  vi.stubGlobal("Worker", FakeWorker);
  vi.spyOn(console, "error").mockImplementation(() => {});
  FakeWorker.latest = undefined;
  download.mockResolvedValue({ worker: new ArrayBuffer(1) });
  runner = await import("./runner");
});

test("a call outlasts a failed download and a failed start", async () => {
  download.mockRejectedValueOnce(new Error("offline"));
  runner.startPython();
  const answer = ask("link");
  await vi.waitFor(() => expect(runner.python.value).toEqual({ is: "failed", cause: "download" }));
  runner.retry();
  await workerSays({ broken: "no memory" });
  expect(runner.python.value).toEqual({ is: "failed", cause: "webassembly" });
  runner.retry();
  await workerSays({ ready: true });
  expect(FakeWorker.latest?.asked).toEqual(["link"]);
  await workerSays({ id: 1, json: '{"value": 7}' });
  expect(await answer).toBe(7);
});

test("only the running call is lost when Python breaks", async () => {
  runner.startPython();
  await workerSays({ ready: true });
  const broken = ask("broken").catch((fault) => fault.message);
  void ask("next");
  await workerSays({ id: 1, bug: "RangeError", isFatal: true });
  await workerSays({ ready: true });
  expect([await broken, FakeWorker.latest?.asked]).toEqual([expect.stringContaining("RangeError"), ["next"]]);
});

test.each([true, false])(
  "Stop ends its own call, wherever that is in the line (Python is ready: %s)",
  async (isReady) => {
    runner.startPython();
    if (isReady) await workerSays({ ready: true });
    void ask("slip");
    const pages = ask("pages");
    void ask("next");
    runner.stop(pages);
    await expect(pages).rejects.toMatchObject({ message: "Stopped." });
    await workerSays({ ready: true });
    expect(FakeWorker.latest?.asked).toEqual(["slip", "next"]);
  },
);

test("stopping a call that has been answered leaves Python running", async () => {
  runner.startPython();
  await workerSays({ ready: true });
  const [pages, worker] = [ask("pages"), FakeWorker.latest];
  void ask("slip");
  await workerSays({ id: 1, json: '{"value": 7}' });
  runner.stop(pages);
  expect(FakeWorker.latest).toBe(worker);
});

test("a built-in answer needs no Python", async () => {
  BUILD.answers.games = ["Classic"];
  expect(await ask("games")).toEqual(["Classic"]);
});

test("an old browser is told apart", () => {
  const { toSorted } = Array.prototype;
  Reflect.deleteProperty(Array.prototype, "toSorted");
  runner.startPython();
  Object.defineProperty(Array.prototype, "toSorted", { value: toSorted, configurable: true, writable: true });
  expect(runner.python.value).toEqual({ is: "failed", cause: "old_browser" });
});
