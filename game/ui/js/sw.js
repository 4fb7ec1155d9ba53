// The service worker. The build defines FILES: [{url, revision, integrity}].
// Workbox names its cache after the worker's scope, so copies on one origin keep apart.
import { clientsClaim } from "workbox-core";
import { precacheAndRoute } from "workbox-precaching";

precacheAndRoute(FILES, { ignoreURLParametersMatching: [/.*/], cleanURLs: false });
clientsClaim();

addEventListener("message", ({ data }) => data === "activate" && skipWaiting());
