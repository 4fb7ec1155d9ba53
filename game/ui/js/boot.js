// Everything that must work while Python is not running: the language, the download, failures.
// The build defines BUILD: {version, languages, core, chunks, modules, styles, downloads, later, room, weights}.
import { database } from "./database.js";
import { fail, offerRecovery } from "./failure.js";
import { download, explain, stalled } from "./download.js";
import { keepOffline } from "./offline.js";
import { weights } from "./weights.js";

const STALL_SECONDS = 30;
const START_SECONDS = 60;
const folder = new URL(".", location.href).pathname;
const storagePrefix = `presidente:${folder}:`;
const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
const load = (url) => import(new URL(url, location.href).href);
const loading = () => document.body.dataset.state === "loading";

function chooseLanguage() {
  let saved;
  try {
    saved = JSON.parse(localStorage.getItem(`${storagePrefix}settings`)).language;
  } catch {
    // With no settings, or no storage, the browser's languages decide.
  }
  const wishes = [new URLSearchParams(location.search).get("lang"), saved, ...navigator.languages];
  const codes = wishes.map((wish) => String(wish).toLowerCase().split(/[^a-z]/)[0]);
  return codes.find((code) => BUILD.languages.includes(code)) ?? "en";
}

// PyScript opens IndexedDB for a package cache that this site never uses, and does not start
// where storage is blocked. It gets an empty stand-in until it is ready.
function withholdIndexedDB() {
  const answer = (result) => {
    const request = {};
    queueMicrotask(() => request.onsuccess({ target: { result } }));
    return request;
  };
  const store = { getAllKeys: () => answer([]) };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  const real = Object.getOwnPropertyDescriptor(window, "indexedDB");
  const value = { open: () => answer(database) };
  Object.defineProperty(window, "indexedDB", { value, configurable: true });
  addEventListener("py:ready", () => real && Object.defineProperty(window, "indexedDB", real));
}

// Where it can, Pyodide starts the game on a second stack, and that has been seen to crash Chromium's
// tabs (pyodide/pyodide#5702, #6106). Only blocking on a coroutine needs it, and the game never does.
function withholdStackSwitching() {
  delete WebAssembly.Suspending;
}

function addStyles(href) {
  return new Promise((onload, onerror) => {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
    document.head.append(Object.assign(link, { onload, onerror }));
  });
}

/** What a first hand does not need is fetched by name when it is wanted. */
function script(name) {
  return load(BUILD.later[name]).catch((error) => {
    // A browser may remember a failed import, so the next try asks under another address.
    BUILD.later[name] += "?";
    throw error;
  });
}

async function fetchRoom() {
  const { archive: address, size, styles } = BUILD.room;
  const [archive, channel] = await Promise.all([
    fetch(address).then((response) => response.arrayBuffer()),
    script("room"),
    addStyles(styles),
  ]);
  if (archive.byteLength !== size) throw new Error(`${address} is damaged.`);
  return { archive, script: channel };
}

let room;
function loadRoom() {
  return (room ??= fetchRoom().catch(() => {
    room = undefined;
    throw new Error("The room's files did not load.");
  }));
}

async function startPyScript(styled) {
  await parsed;
  const { hooks } = await load(BUILD.core);
  // This hook is evaluated from text, which the Content-Security-Policy forbids.
  hooks.worker.onBeforeRunAsync.clear();
  hooks.main.onReady.add(() => styled);
}

async function boot() {
  if (location.protocol === "file:") return parsed.then(() => fail("file"));
  if (typeof WebAssembly !== "object") return parsed.then(() => fail("wasm"));
  withholdIndexedDB();
  withholdStackSwitching();
  const watchdog = setInterval(() => stalled(STALL_SECONDS) && fail("network"), 1000);
  const styled = addStyles(BUILD.styles);
  try {
    await Promise.all([
      download(BUILD.downloads, (share) => {
        const bar = document.getElementById("progress");
        if (bar) bar.value = share;
      }),
      ...BUILD.modules.map(load),
      styled,
      startPyScript(styled),
    ]);
    setTimeout(() => loading() && fail("start", "Python did not start."), START_SECONDS * 1000);
  } catch (error) {
    await parsed;
    fail(...(await explain(error, [BUILD.core, ...BUILD.chunks, ...BUILD.modules, BUILD.styles])));
  } finally {
    clearInterval(watchdog);
  }
}

function onError(event) {
  const error = event.reason ?? event.error;
  const details = error?.stack ?? String(error ?? event.message);
  if (error?.name === "CompileError") fail("wasm", details);
  else if (error?.pyodide_fatal_error) fail("crash", details);
  // Browser extensions throw on the page too, so only the runtime's own errors count. The wait
  // lets a failed download, which says more, be reported first.
  else if (details.includes("/runtime-")) setTimeout(() => loading() && fail("start", details), 3000);
}

document.documentElement.lang = chooseLanguage();
document.documentElement.dataset.script = "";
addEventListener("error", onError);
addEventListener("unhandledrejection", onError);
parsed.then(offerRecovery);
window.presidente = {
  fail,
  storagePrefix,
  database: database(`${storagePrefix}archive`),
  keepOffline,
  script,
  loadRoom,
  weights: weights(BUILD.weights),
  hasRooms: Boolean(BUILD.room),
  version: BUILD.version,
};
boot();
