// Keeps one whole version of the site for use offline. build.py puts RELEASE above this line:
// {version, files, onDemand}, the last two mapping each path to the hash of its content.
const scope = self.registration.scope;
// Every project of one GitHub Pages owner shares an origin, and so a cache storage.
const PREFIX = `wordpath ${scope} `;
const CURRENT = PREFIX + RELEASE.version;
const FINGERPRINTED = /^(app|runtime)-/;

const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

async function stored(path) {
  for (const cacheName of [CURRENT, ...(await ourCaches())]) {
    const response = await caches.match(scope + path, { cacheName, ignoreVary: true });
    if (response) return response;
  }
}

// The hash check rejects an error page, a cut-off file and a file of another version alike.
async function download(path, integrity) {
  const options = { integrity, cache: FINGERPRINTED.test(path) ? "default" : "reload" };
  const response = await fetch(scope + path, options).catch(() =>
    fetch(scope + path, { integrity, cache: "reload" }),
  );
  // A copy, since a response that came by a redirect may not answer a navigation.
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "text/plain" };
  return new Response(await response.blob(), { headers });
}

// The on-demand files that belong together, such as a list's words and its trees, share a name.
const groupOf = (path) => path.match(/english-\d|dictionary|file-readers/)?.[0];

// The on-demand files that an earlier version was asked for.
async function inDemand() {
  const urls = [];
  for (const name of await ourCaches()) {
    urls.push(...(await (await caches.open(name)).keys()).map((request) => request.url));
  }
  const groups = new Set(urls.map((url) => groupOf(url.slice(scope.length))).filter(Boolean));
  const wasAsked = ([path]) =>
    groups.has(groupOf(path)) || urls.some((url) => url.endsWith(path.slice(path.indexOf("/"))));
  return Object.entries(RELEASE.onDemand).filter(wasAsked);
}

// Nothing is stored until everything has arrived, and a failure leaves the old worker in charge.
async function install() {
  const wanted = [...Object.entries(RELEASE.files), ...(await inDemand())];
  const responses = await Promise.all(
    wanted.map(
      async ([path, hash]) =>
        (FINGERPRINTED.test(path) && (await stored(path))) || download(path, hash),
    ),
  );
  const cache = await caches.open(CURRENT);
  await Promise.all(wanted.map(([path], index) => cache.put(scope + path, responses[index])));
  await self.skipWaiting();
}

// The version before stays, for the tabs that still run it: they ask only for its own folders.
async function activate() {
  const older = (await ourCaches()).filter((name) => name !== CURRENT);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function storedOnDemand(path) {
  const response = await download(path, RELEASE.onDemand[path]);
  await (await caches.open(CURRENT)).put(scope + path, response.clone()).catch(() => {});
  return response;
}

async function notStored() {
  const paths = Object.keys(RELEASE.onDemand).filter(groupOf);
  const kept = await Promise.all(paths.map(stored));
  return paths.filter((_, index) => !kept[index]);
}

// Stores the rest of each group that the text names, or of every group.
async function storeTheRest(text) {
  const wanted = (await notStored()).filter((path) => text?.includes(groupOf(path)) ?? true);
  await Promise.all(wanted.map(storedOnDemand));
}

async function answer(event, path) {
  const name = path.slice(path.indexOf("/") + 1);
  if (name === "store-the-rest") await storeTheRest(event.request.url.split("?")[1]);
  if (name === "store-the-rest" || name === "not-stored") {
    return new Response([...new Set((await notStored()).map(groupOf))].sort().join(" "));
  }
  const kept = await stored(path).catch(() => undefined);
  if (kept) return kept;
  if (!Object.hasOwn(RELEASE.onDemand, path)) return fetch(event.request);
  const response = await storedOnDemand(path);
  if (groupOf(path)) event.waitUntil(storeTheRest(path).catch(() => {}));
  return response;
}

// What another app has shared waits in memory only, until the page collects it or a minute is up.
let shared = null;

async function receiveShare(event) {
  const form = await event.request.formData();
  const picture = form.getAll("picture").find((file) => file.size);
  const held = { body: new FormData() };
  held.body.set("shared", picture ?? form.get("text") ?? "");
  const released = new Promise((release) => setTimeout((held.release = release), 60000));
  event.waitUntil(released.then(() => shared === held && (shared = null)));
  shared = held;
  return Response.redirect(`${scope}?shared#${picture ? "solve" : "review"}`, 303);
}

function handOverShare() {
  shared?.release();
  return shared ? new Response(shared.body) : Response.error();
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("fetch", (event) => {
  const url = event.request.url.split(/[?#]/)[0];
  const path = url.slice(scope.length) || "index.html";
  if (url === `${scope}shared`) {
    event.respondWith(event.request.method === "POST" ? receiveShare(event) : handOverShare());
  } else if (url.startsWith(scope) && (Object.hasOwn(RELEASE.files, path) || FINGERPRINTED.test(path))) {
    event.respondWith(answer(event, path));
  }
});
