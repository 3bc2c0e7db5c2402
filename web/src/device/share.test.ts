import { expect, test, vi } from "vitest";
import { share } from "./share";

const refusing = (name: string) => () => Promise.reject(new DOMException("", name));

test.each([
  ["shared", async () => {}, []],
  ["canceled", refusing("AbortError"), []],
  ["copied", refusing("NotAllowedError"), ["link"]],
  ["copied", undefined, ["link"]],
])("a share ends as %s", async (outcome, sharing, onTheClipboard) => {
  const copied: string[] = [];
  vi.stubGlobal("navigator", { share: sharing, clipboard: { writeText: async (text: string) => copied.push(text) } });
  expect([await share("link"), copied]).toEqual([outcome, onTheClipboard]);
});

test("a share fails where nothing can be copied either", async () => {
  vi.stubGlobal("navigator", { share: refusing("NotAllowedError") });
  expect(await share("link")).toBe("failed");
});
