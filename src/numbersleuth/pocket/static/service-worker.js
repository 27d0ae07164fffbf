// Keeps the static site's files, so that it opens with no signal. The build puts `BUILD` above this.

const FAMILY = `number-sleuth ${registration.scope} `;
const CACHE = FAMILY + BUILD.version;

async function keep(cache, name, size) {
  // A pack's name changes with its content, so an update needn't fetch one that is the same.
  const kept = name.endsWith(".bin") && (await caches.match(name));
  const response = kept || (await fetch(name, { cache: "no-cache" }));
  const content = await response.blob();
  // A host that is halfway through an upload has files of two versions. Some add to a page, so its size may differ.
  const isRight = size ? content.size === size : (await content.text()).includes(BUILD.version);
  if (!response.ok || !isRight) throw new Error(`${name} is not the one that this version needs.`);
  await cache.put(name, new Response(content, { headers: { "Content-Type": content.type } }));
}

async function install() {
  const cache = await caches.open(CACHE);
  await Promise.all(Object.entries(BUILD.files).map(([name, size]) => keep(cache, name, size)));
  await skipWaiting();
}

/** The version before stays, for a tab that is still starting from it. */
async function tidy() {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await clients.claim();
}

async function respond(request) {
  const name =
    new URL(request.url).pathname.slice(new URL(registration.scope).pathname.length) || "index.html";
  const kept = (await caches.match(name, { cacheName: CACHE })) ?? (await caches.match(name));
  return kept ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(tidy()));
addEventListener("fetch", (event) => {
  if (event.request.url.startsWith(registration.scope)) event.respondWith(respond(event.request));
});
