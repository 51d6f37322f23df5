// The service worker. The build puts `SITE` in front of it, so it may import nothing.

declare const SITE: { readonly version: string; readonly script: string; readonly files: readonly string[] };

// The DOM's types and a worker's cannot be loaded together, so the little that is used is declared here.
interface Lasting {
  waitUntil(work: Promise<unknown>): void;
}
interface Fetching extends Lasting {
  readonly request: Request;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  readonly registration: { readonly scope: string };
  readonly clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: "install" | "activate", listener: (event: Lasting) => void): void;
  addEventListener(type: "fetch", listener: (event: Fetching) => void): void;
};

const { scope } = self.registration;
const PAGE = "index.html";
/** An origin's caches are shared, so those of this copy of the site start with its address. */
const OURS = `action-points ${scope} `;
const CACHE = OURS + SITE.version;

/** A host in the middle of an upload may give the last version's page, or a page in place of a missing file. */
async function download(file: string): Promise<Response> {
  const response = await fetch(scope + file, { cache: "no-cache" });
  const body = await response.blob();
  const right = file === PAGE ? (await body.text()).includes(SITE.script) : !body.type.startsWith("text/html");
  if (!response.ok || !right) throw new Error(`The host does not have this version's ${file}`);
  // A copy, since a browser will not open a page from a response that was redirected.
  return new Response(body, { headers: response.headers });
}

/** Stores this version, whole or not at all. */
async function precache(): Promise<void> {
  const files = await Promise.all(SITE.files.map(async (file) => [scope + file, await download(file)] as const));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(([address, response]) => cache.put(address, response)));
}

/** The last version stays, for a page that is loading at this very moment. */
async function dropOldVersions(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
}

async function answer(event: Fetching, file: string): Promise<Response> {
  const current = SITE.files.includes(file);
  const stored = await caches.match(scope + file, { cacheName: current ? CACHE : undefined, ignoreVary: true });
  // Another site on this origin may have emptied its caches.
  if (!stored && file === PAGE) event.waitUntil(precache().catch(() => undefined));
  return stored ?? fetch(event.request);
}

// A page is one script and asks for nothing once it has loaded, so taking over cannot disturb it.
self.addEventListener("install", (event) => event.waitUntil(precache().then(() => self.skipWaiting())));
self.addEventListener("activate", (event) => event.waitUntil(dropOldVersions().then(() => self.clients.claim())));
self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  if (event.request.method !== "GET" || !address.startsWith(scope)) return;
  const file = address.slice(scope.length) || PAGE;
  if (SITE.files.includes(file) || /^site-[\w-]+\.(js|css)$/.test(file)) event.respondWith(answer(event, file));
});
