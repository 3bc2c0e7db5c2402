import { expect, test, vi } from "vitest";
import { everythingStored, limitStorage, openTab } from "../testing/tabs";

test("what a full storage refuses stays on the screen and in a backup, and is stored once there is room", async () => {
  const tab = await openTab();
  tab.addTable("Old", { text: "x".repeat(500), logo: "" }, "old");
  limitStorage(700);
  tab.addTable("New", { text: "y".repeat(500), logo: "" }, "new");
  expect([tab.storageIsFailing.value, tab.currentTable.value?.title]).toEqual([true, "New"]);
  expect(tab.backupText()).toContain("yyy");
  tab.removeTable("old");
  expect([tab.storageIsFailing.value, (await openTab()).currentTable.value?.title]).toEqual([false, "New"]);
});

test("remembered answers give way to the user's work", async () => {
  const tab = await openTab();
  tab.writeSpare("x".repeat(500));
  limitStorage(600);
  tab.write("work", "y".repeat(500));
  expect([tab.storageIsFailing.value, Object.keys(everythingStored())]).toEqual([false, ["work"]]);
});

test("what was refused never lands on top of another tab's later work", async () => {
  const [tab, other] = [await openTab(), await openTab()];
  const lift = limitStorage(0);
  tab.write("work", "mine");
  lift();
  other.write("work", "theirs");
  tab.write("more", "text");
  expect([localStorage.getItem("work"), tab.storageIsFailing.value]).toEqual(["theirs", true]);
});

test("the app works where there is no storage at all", async () => {
  vi.stubGlobal("localStorage", undefined);
  const tab = await openTab();
  expect(tab.storageIsFailing.value).toBe(false);
  tab.addTable("Ours", { text: "", logo: "" });
  expect([tab.storageIsFailing.value, tab.currentTable.value?.title]).toEqual([true, "Ours"]);
});
