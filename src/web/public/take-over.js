// Part of the service worker. A new version usually waits until every tab has closed. But a page of another protocol
// can't reach its table, and reloading it only gets the kept copy again, so then the new version takes over at once.

/** An empty cache, which says what protocol the kept page speaks. */
const PROTOCOL_MARK = "onecard-protocol-2";

async function install() {
  if (self.registration.active === null) await caches.open(PROTOCOL_MARK);
  else if (!(await caches.has(PROTOCOL_MARK))) await self.skipWaiting();
}

async function reloadTables() {
  if (await caches.has(PROTOCOL_MARK)) return;
  await caches.open(PROTOCOL_MARK);
  for (const page of await self.clients.matchAll()) {
    const address = new URL(page.url);
    // Going to the very same address would only scroll.
    address.searchParams.set("updated", Date.now());
    if (address.hash.startsWith("#/t/")) page.navigate(address).catch(() => null);
  }
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(reloadTables()));
