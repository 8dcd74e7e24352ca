// The installed page's service worker. It keeps one release's files, for when the server is out
// of reach. It never sees to a move, and keeps nothing about a player.

/** @typedef {Event & {request: Request, respondWith(answer: Promise<Response>): void}} Fetching */
/** @typedef {Event & {waitUntil(work: Promise<unknown>): void}} Stage */

// The server fills these in. Two installs may share a host under different paths.
const PREFIX = `cluepeg:${location.pathname}:`;
const KEPT = `${PREFIX}{{version}}`;
const FILES = "{{files}}".split(" ").map((path) => new URL(path, location.href).href);
const PAGE = new URL("./", location.href);

addEventListener("install", (event) => {
  const keeping = caches.open(KEPT).then((cache) => cache.addAll([PAGE.href, ...FILES]));
  /** @type {Stage} */ (event).waitUntil(keeping);
});

addEventListener("activate", (event) => /** @type {Stage} */ (event).waitUntil(dropOlder()));

addEventListener("fetch", (event) => {
  const fetching = /** @type {Fetching} */ (event);
  const { request } = fetching;
  const isPage = request.mode === "navigate" && new URL(request.url).pathname === PAGE.pathname;
  if (isPage) fetching.respondWith(page(request));
  else if (FILES.includes(request.url)) fetching.respondWith(file(request));
});

async function dropOlder() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== KEPT);
  await Promise.all(older.map((name) => caches.delete(name)));
}

/** The server's own if it gives one. A proxy's error page is no better than none.
 * @param {Request} request */
async function page(request) {
  const latest = await fetch(request).catch(() => Response.error());
  const failed = latest.type === "error" || latest.status >= 500;
  return (failed && (await kept(PAGE.href))) || latest;
}

/** @param {Request} request */
async function file(request) {
  return (await kept(request.url)) ?? fetch(request);
}

/** @param {string} address */
function kept(address) {
  return caches.match(address, { cacheName: KEPT, ignoreVary: true });
}
