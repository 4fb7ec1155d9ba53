// The service worker. The build defines FILES: [{url, revision, integrity}].
// Workbox names its cache after the worker's scope, so copies on one origin keep apart.
import { clientsClaim } from "workbox-core";
import { precacheAndRoute } from "workbox-precaching";

// No file depends on its query. Workbox's own option for that misses an address ending in "?".
const withoutQuery = ({ url }) => [new URL(url.pathname.replace(/\/$/, "/index.html"), url)];
precacheAndRoute(FILES, { urlManipulation: withoutQuery, cleanURLs: false });
clientsClaim();

addEventListener("message", ({ data }) => data === "activate" && skipWaiting());
