/** The service worker: one whole version of the app in one cache. */

declare const CACHED: { version: string; files: string[] };

type Lasting = Event & { waitUntil(work: Promise<unknown>): void };
type Fetching = Event & { request: Request; respondWith(response: Promise<Response>): void };

const worker = self as unknown as {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): void;
};
const prefix = `tonkprint ${worker.registration.scope} `;
const current = prefix + CACHED.version;

async function install() {
  const cache = await caches.open(current);
  // Only the page keeps its name from version to version, so only it can be stale in the browser's own cache.
  await cache.addAll([new Request("./", { cache: "reload" }), ...CACHED.files]);
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== current);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const address = request.url.replace(/[?#].*/, "").replace(/index\.html$/, "");
  return (await caches.match(address, { cacheName: current })) ?? fetch(request);
}

addEventListener("install", (event) => (event as Lasting).waitUntil(install()));
addEventListener("activate", (event) => (event as Lasting).waitUntil(activate()));
addEventListener("fetch", (event) => (event as Fetching).respondWith(answer((event as Fetching).request)));
addEventListener("message", () => worker.skipWaiting());

export {};
