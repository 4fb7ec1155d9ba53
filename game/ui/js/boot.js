// Everything that must work while Python is not running: the language, the download, failures.
// The build defines BUILD, which names the files: see tools/site/assemble.py.
import { database } from "./database.js";
import { earlyScreen, showEarly, stamp } from "./early.js";
import { fail, offerRecovery } from "./failure.js";
import { download, explain } from "./download.js";
import { promptToInstall } from "./install.js";
import * as later from "./later.js";
import { holdUntilTaken } from "./locks.js";
import { keepOffline, reloadNewest } from "./offline.js";
import { countBytes, countStep } from "./progress.js";
import { timeout } from "./timeout.js";

const START_SECONDS = 60;
const folder = new URL(".", location.href).pathname;
const storagePrefix = `presidente:${folder}:`;
const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
let hasStarted = false;
const RESUME = `${storagePrefix}table-before-update`;

/** Give the kind of match that was on the table when an update was taken, once. */
function tableBeforeUpdate() {
  try {
    const kind = sessionStorage.getItem(RESUME);
    sessionStorage.removeItem(RESUME);
    return kind ?? "";
  } catch {
    // Where storage is blocked there are no updates either.
    return "";
  }
}

/** Give a stored document, if there is a storage, and one that can be read in it. */
function read(key) {
  try {
    return JSON.parse(localStorage.getItem(storagePrefix + key));
  } catch {
    return null;
  }
}

function keepFirstScreen(json) {
  const kept = { ...stamp(), screen: JSON.parse(json) };
  try {
    localStorage.setItem(`${storagePrefix}first-screen`, JSON.stringify(kept));
  } catch {
    // The next visit then waits for Python to draw it.
  }
}

function chooseLanguage() {
  const saved = read("settings")?.language;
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

async function startPyScript(ready) {
  await parsed;
  const { hooks } = await later.load(BUILD.core);
  // This hook is evaluated from text, which the Content-Security-Policy forbids.
  hooks.worker.onBeforeRunAsync.clear();
  hooks.main.onReady.add(({ interpreter }) => {
    // PyScript writes its package's source to the current folder. With that last, the bytecode is found.
    interpreter.runPython("import sys; sys.path.append(sys.path.pop(sys.path.index('')))");
    countStep("ready");
    return ready;
  });
}

/** Fetch what the game needs besides its code. A request that waits would miss the stored copies. */
function fetchTheRest(isStored) {
  const words = later.files.get(`${document.documentElement.lang}.mo`)?.soon();
  const ready = Promise.all([later.addStyles(BUILD.styles), words, isStored && later.readAll()]);
  (isStored ? Promise.resolve() : ready).then(later.loadCourts).catch(() => {});
  return ready;
}

async function boot() {
  if (location.protocol === "file:") return parsed.then(() => fail("file"));
  if (typeof WebAssembly !== "object") return parsed.then(() => fail("wasm"));
  withholdIndexedDB();
  withholdStackSwitching();
  const watchdog = timeout(later.STALL_SECONDS, () => fail("network"));
  const progressed = (bytes) => (watchdog.restart(), countBytes(bytes));
  // Python starts sooner with the line to itself, and the game can then come while it starts.
  const isStored = Boolean(navigator.serviceWorker?.controller);
  const runtime = download(BUILD.runtime, Promise.resolve(), progressed);
  const turn = isStored ? Promise.resolve() : runtime;
  const game = download(BUILD.game, turn, progressed);
  // A room's files would otherwise be asked for only once Python is up.
  if (BUILD.roomStyles && /^#room-/i.test(location.hash)) game.then(() => later.fetchFiles("pages.zip", "room.zip")).catch(() => {});
  const ready = turn.then(() => fetchTheRest(isStored));
  try {
    await Promise.all([
      runtime,
      game,
      ...BUILD.modules.map(later.load),
      ready,
      startPyScript(ready),
    ]);
    timeout(START_SECONDS, () => hasStarted || fail("start", "Python did not start."));
  } catch (error) {
    await parsed;
    fail(...(await explain(error, [BUILD.core, ...BUILD.chunks, ...BUILD.modules, BUILD.styles])));
  } finally {
    watchdog.cancel();
  }
}

function onError(event) {
  const error = event.reason ?? event.error;
  const details = error?.stack ?? String(error ?? event.message);
  if (error?.name === "CompileError") fail("wasm", details);
  else if (error?.pyodide_fatal_error) fail("crash", details);
  // Browser extensions throw on the page too, so only the runtime's own errors count. The wait
  // lets a failed download, which says more, be reported first.
  else if (details.includes("/runtime-")) setTimeout(() => hasStarted || fail("start", details), 3000);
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
  holdUntilTaken,
  keepFirstScreen,
  promptToInstall,
  issues: BUILD.issues,
  reloadNewest,
  table: "",
  tableBeforeUpdate: tableBeforeUpdate(),
  started() {
    hasStarted = true;
    countStep("started");
    later.readAhead();
    addEventListener("online", later.readAhead);
    keepOffline(later.holdScripts, () => sessionStorage.setItem(RESUME, window.presidente.table));
  },
  script: later.script,
  fetchFiles: later.fetchFiles,
  file: (name) => later.files.get(name),
  hasRooms: Boolean(BUILD.roomStyles),
  version: BUILD.version,
};
const early = !window.presidente.tableBeforeUpdate && earlyScreen(read);
if (early) {
  document.documentElement.dataset.early = "";
  parsed.then(() => showEarly(early, read("settings")));
}
boot();
