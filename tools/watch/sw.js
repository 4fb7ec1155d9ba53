// Served in place of the game's service worker, which would answer a reload with its stored copy.
// It handles no request, and sends the pages of the worker that it replaces to the server.
const replaces = Boolean(registration.active);

async function takeOver() {
  for (const name of await caches.keys()) {
    if (name.endsWith(registration.scope)) await caches.delete(name);
  }
  if (replaces) for (const page of await clients.matchAll()) page.navigate(page.url);
}

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(takeOver()));
