// The archive in IndexedDB: a record for each past hand, and a few texts by key.
import { openDB, unwrap, wrap } from "idb";
import { timeout } from "./timeout.js";

const [HANDS, TEXTS] = ["hands", "texts"];
const OPENING_SECONDS = 10;

/** Version 1 had only the texts. Python turns the pages of hands among them into records. */
function upgrade(db, version) {
  if (version < 1) db.createObjectStore(TEXTS);
  const hands = db.createObjectStore(HANDS, { keyPath: "id" });
  hands.createIndex("time", ["time", "id"]);
  hands.createIndex("category", ["category", "time", "id"]);
}

const asLines = (hands) =>
  hands.map(({ id, time, category, place, text }) => [id, time, category, place, text].join("\t")).join("\n");

function fromLine(line) {
  const [id, time, category, place, text] = line.split("\t");
  return { id, time: Number(time), category, place: Number(place), text };
}

async function rows(db, ids) {
  const { store } = db.transaction(HANDS);
  return asLines((await Promise.all(JSON.parse(ids).map((id) => store.get(id)))).filter(Boolean));
}

async function rowsAfter(db, time, id, count) {
  return asLines(await db.getAllFromIndex(HANDS, "time", IDBKeyRange.lowerBound([time, id], true), count));
}

async function latestRows(db, count, category) {
  const index = db.transaction(HANDS).store.index(category ? "category" : "time");
  const upTo = category ? [category, Infinity] : [Infinity];
  const range = IDBKeyRange.bound(category ? [category] : [-1], upTo);
  // Step back to the first of them, and then read them all in one request.
  const last = await index.openKeyCursor(range, "prev");
  const first = last && (count > 1 ? await last.advance(count - 1) : last);
  return asLines(await index.getAll(first ? IDBKeyRange.bound(first.key, upTo) : range));
}

async function fill(transaction, batches, texts, guard) {
  const [hands, store] = [HANDS, TEXTS].map((name) => transaction.objectStore(name));
  if (guard && ((await store.get(guard[0])) ?? null) !== guard[1]) return false;
  try {
    // Waiting for each batch lets frames be drawn. A failure of any request aborts them all.
    const bare = unwrap(hands);
    for (const batch of batches) await wrap(batch.split("\n").map((line) => bare.put(fromLine(line))).at(-1));
    const change = async ([key, text]) => (text === null ? store.delete(key) : store.put(text, key));
    await Promise.all(Object.entries(texts).map(change));
  } catch (error) {
    // A write that throws, unlike one that fails, would let the others through.
    transaction.abort();
    throw error;
  }
  return true;
}

async function write(db, batches, texts, guard) {
  // The copy of a hand in localStorage is removed next, so this one must be on the disk.
  const durability = batches.length ? "strict" : "relaxed";
  const transaction = db.transaction([HANDS, TEXTS], "readwrite", { durability });
  const filling = fill(transaction, batches, JSON.parse(texts), JSON.parse(guard));
  return (await Promise.all([filling, transaction.done]))[0];
}

const text = (db, key) => db.get(TEXTS, key);
const keys = (db) => db.getAllKeys(TEXTS);

export function database(name) {
  let connection;
  const forget = () => (connection = undefined);

  async function open() {
    const opened = openDB(name, 2, {
      upgrade,
      blocking: (_now, _next, { target }) => (target.close(), forget()),
      terminated: forget,
    });
    // Safari has been known never to answer. The wait starts last, since opening may throw.
    let watchdog;
    const silence = new Promise((_, reject) => (watchdog = timeout(OPENING_SECONDS, reject)));
    return Promise.race([opened, silence]).finally(watchdog.cancel);
  }

  /** Safari drops a connection in the background without a word, so an old one gets a second try. */
  async function using(job, mayRetry = Boolean(connection)) {
    const mine = (connection ??= open());
    try {
      return await job(await mine);
    } catch (cause) {
      if (connection === mine) forget();
      mine.then((db) => db.close()).catch(() => {});
      if (mayRetry) return using(job, false);
      throw new Error("The archive is blocked or full.", { cause });
    }
  }

  const jobs = Object.entries({ rows, rowsAfter, latestRows, text, keys, write });
  return Object.fromEntries(jobs.map(([name, job]) => [name, (...terms) => using((db) => job(db, ...terms))]));
}
