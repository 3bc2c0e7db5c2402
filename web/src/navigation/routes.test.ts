import { expect, test, vi } from "vitest";
import { back, go, replace, route } from "./history";
import { format, parse, type Route } from "./routes";

test.each<[string, Route]>([
  ["#rules", { screen: "rules" }],
  ["#night/a", { screen: "night", id: "a" }],
  ["#night/a%2F%23%20%C3%A9", { screen: "night", id: "a/# é" }],
  ["#r1.eJw-_", { screen: "link", fragment: "r1.eJw-_" }],
  ["#r2.A/B%).", { screen: "link", fragment: "r2.A/B%)." }],
])("%s", (address, meant) => {
  expect([parse(address), format(meant)]).toEqual([meant, address]);
});

test.each(["", "#", "#nowhere", "#night", "#night/%E0", "#constructor"])("%j leads home", (address) => {
  expect(parse(address)).toEqual({ screen: "home" });
});

test("Back takes one step for a double tap, and never leaves the app", () => {
  const stepBack = vi.spyOn(history, "back").mockImplementation(() => {});
  replace({ screen: "referee" });
  back({ screen: "rules" });
  expect([route.value.screen, stepBack.mock.calls.length]).toEqual(["rules", 0]);
  const steps = history.length;
  go({ screen: "referee" });
  go({ screen: "referee" });
  expect([route.value.screen, history.length]).toEqual(["referee", steps + 1]);
  back({ screen: "rules" });
  back({ screen: "rules" });
  expect(stepBack).toHaveBeenCalledTimes(1);
});
