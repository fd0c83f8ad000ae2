// Keeps the desk's own files in this browser, so that it opens with no network. Learners never fetch them.
/* global clients, skipWaiting, FILES */

const store = caches.open(`wordlab desk ${location.pathname}`);
const addressOf = (path) => new URL(path, location.href).href;

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => event.waitUntil(keepAll())); // Once the page has opened.
addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  if (FILES.map(addressOf).includes(address)) event.respondWith(serve(address));
});

// A .bin is named for its content. Any other file may have been published again.
async function serve(address) {
  const kept = await (await store).match(address);
  if (kept && address.endsWith(".bin")) return kept;
  const response = await fetch(address, { cache: "no-cache" }).catch(() => null);
  return response?.ok ? response : kept ?? response ?? Response.error();
}

async function keepAll() {
  const cache = await store, wanted = FILES.map(addressOf), there = (await cache.keys()).map(({ url }) => url);
  await cache.addAll(wanted.filter((address) => !(address.endsWith(".bin") && there.includes(address))));
  for (const address of there) if (!wanted.includes(address)) await cache.delete(address);
}
