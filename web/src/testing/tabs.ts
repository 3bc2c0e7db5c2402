import { vi } from "vitest";

/** The storage modules afresh, as after a reload or in a second tab. */
export async function openTab() {
  vi.resetModules();
  return {
    ...(await import("../storage/store")),
    ...(await import("../storage/tables")),
    ...(await import("../storage/nights")),
    ...(await import("../storage/tournaments")),
    ...(await import("../storage/kept")),
    ...(await import("../storage/settings")),
    ...(await import("../storage/backup")),
  };
}

export type Tab = Awaited<ReturnType<typeof openTab>>;

/** As the browser tells the other tabs, some time after each write. */
export const announce = () => dispatchEvent(new StorageEvent("storage"));

export const everythingStored = () =>
  Object.fromEntries(Object.keys(localStorage).map((key) => [key, localStorage.getItem(key)]));

/** The storage then refuses whatever would take it past so many characters. Gives the way to lift that. */
export function limitStorage(most: number): () => void {
  const setItem = localStorage.setItem.bind(localStorage);
  let limit = most;
  const limited = (key: string, text: string) => {
    if (Object.values({ ...everythingStored(), [key]: text }).join("").length > limit) {
      throw new DOMException("", "QuotaExceededError");
    }
    setItem(key, text);
  };
  vi.stubGlobal(
    "localStorage",
    new Proxy(localStorage, { get: (real, name) => (name === "setItem" ? limited : real[name as string]) }),
  );
  return () => {
    limit = Infinity;
  };
}
