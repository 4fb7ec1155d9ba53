// Served in place of the game's service worker, which would answer a reload with its stored copy.
// It handles no request. An earlier worker stays until the update is taken, but without its files,
// since in Chromium a page that loads while the workers change over can stall.
async function dropStoredFiles() {
  for (const name of await caches.keys()) {
    if (name.endsWith(registration.scope)) await caches.delete(name);
  }
}

addEventListener("install", (event) => event.waitUntil(dropStoredFiles()));
addEventListener("message", ({ data }) => data === "activate" && skipWaiting());
