/** The service worker: one whole version of the app in one cache, or none of it. */

/** Set by the build: each file's address, with its hash. */
declare const CACHED: { version: string; files: Record<string, string> };

type Lasting = Event & { waitUntil(work: Promise<unknown>): void };
type Fetching = Event & { request: Request; respondWith(response: Promise<Response>): void };

const worker = self as unknown as {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): void;
};
const prefix = `tonkprint ${worker.registration.scope} `;
const current = prefix + CACHED.version;
const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(prefix));

async function hashOf(response: Response): Promise<string> {
  const hash = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  return [...new Uint8Array(hash)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** From the nearest place that has the right bytes. Halfway through an upload, no place has. */
async function verified(address: string): Promise<Response> {
  const sources = [
    ...(await ourCaches()).map((cacheName) => () => caches.match(address, { cacheName })),
    () => fetch(address, { cache: "force-cache" }),
    () => fetch(address, { cache: "reload" }),
  ];
  for (const source of sources) {
    const response = await source();
    if (response?.ok && (await hashOf(response)) === CACHED.files[address]) return response;
  }
  throw new Error(`${address} is not of this version`);
}

/** Stores whatever this version lacks. */
async function fill() {
  const missing = [];
  for (const address of Object.keys(CACHED.files)) {
    if (!(await caches.match(address, { cacheName: current }))) missing.push(address);
  }
  const found = await Promise.all(missing.map(async (address) => [address, await verified(address)] as const));
  const cache = await caches.open(current);
  await Promise.all(found.map(([address, response]) => cache.put(address, response)));
}

async function activate() {
  await Promise.all((await ourCaches()).filter((name) => name !== current).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const address = request.url.replace(/[?#].*/, "").replace(/index\.html$/, "");
  return (await caches.match(address, { cacheName: current })) ?? fetch(request);
}

addEventListener("install", (event) => (event as Lasting).waitUntil(fill()));
addEventListener("activate", (event) => (event as Lasting).waitUntil(activate()));
addEventListener("fetch", (event) => (event as Fetching).respondWith(answer((event as Fetching).request)));
addEventListener("message", (event) => {
  const [reply] = event.ports;
  if (event.data === "take over") worker.skipWaiting();
  else if (event.data === "are you whole?") {
    const replied = fill()
      .then(
        () => true,
        () => false,
      )
      .then((isWhole) => reply?.postMessage(isWhole));
    (event as unknown as Lasting).waitUntil(replied);
  }
});

export {};
