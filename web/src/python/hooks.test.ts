import { act, renderHook } from "@testing-library/preact";
import { beforeEach, expect, test, vi } from "vitest";
import { SPARE } from "../storage/store";
import { type Answer, useCall, useRememberedCall } from "./hooks";
import { recall, remember } from "./remembered";

const answers = vi.hoisted(() => new Map<string, (value: string) => void>());
vi.mock("./runner", () => ({ call: (_: string, text: string) => new Promise((answer) => answers.set(text, answer)) }));
beforeEach(() => answers.clear());

function asking(hook: unknown, initialProps: string) {
  return renderHook((text: string) => (hook as (...values: string[]) => Answer<string>)("shout", text), {
    initialProps,
  });
}
const answer = (text: string) => act(async () => answers.get(text)?.(text.toUpperCase()));

test("the last answer stays until the next comes, and a late one is passed over", async () => {
  const { result, rerender } = asking(useCall, "a");
  await answer("a");
  rerender("b");
  expect(result.current).toEqual({ value: "A", isCurrent: false });
  rerender("c");
  await answer("c");
  await answer("b");
  expect([result.current, localStorage.length]).toEqual([{ value: "C", isCurrent: true }, 0]);
});

test("a remembered answer is there at once, for the same arguments and version alone", async () => {
  asking(useRememberedCall, "a");
  await answer("a");
  expect(asking(useRememberedCall, "a").result.current).toEqual({ value: "A", isCurrent: true });
  expect(asking(useRememberedCall, "b").result.current).toEqual({ isCurrent: false });
  BUILD.version = "2";
  expect(asking(useRememberedCall, "a").result.current).toEqual({ isCurrent: false });
});

test("a long night's scores take bounded room, and leave the rules remembered", () => {
  remember("rules", "[]", "r".repeat(50_000));
  for (let hand = 0; hand < 20; hand++) remember("score", `[${hand}]`, "s".repeat(100_000));
  expect(localStorage.getItem(SPARE)?.length).toBeLessThan(401_000);
  expect([recall("rules", "[]"), recall("score", "[19]"), recall("score", "[0]")].map(Boolean)).toEqual([
    true,
    true,
    false,
  ]);
});
