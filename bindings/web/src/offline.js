// The service worker. The build puts `RELEASE` above this: an id, and the files of the page.
// A new release takes over once the old one's tabs are closed, so no tab mixes the two.
const prefix = `oddsmith ${self.registration.scope} `;
const cacheName = prefix + RELEASE.id;

async function keep() {
  const cache = await caches.open(cacheName);
  await cache.addAll(RELEASE.files.map((file) => new Request(file, { cache: "no-cache" })));
}

async function takeOver() {
  const old = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function serve(request) {
  const address = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  return (await caches.match(address, { cacheName, ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(keep()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("fetch", (event) => event.respondWith(serve(event.request)));
