// The archive of past hands: text by key, in IndexedDB.
import { openDB } from "idb";
import { timeout } from "./timeout.js";

const STORE = "texts";
const OPENING_SECONDS = 10;

export function database(name) {
  let connection;
  const forget = () => (connection = undefined);

  async function open() {
    // Safari has been known never to answer.
    let watchdog;
    const silence = new Promise((_, reject) => (watchdog = timeout(OPENING_SECONDS, reject)));
    const opened = openDB(name, 1, {
      upgrade: (fresh) => fresh.createObjectStore(STORE),
      blocking: (_now, _next, { target }) => (target.close(), forget()),
      terminated: forget,
    });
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

  async function write(transaction, texts, guard, expected) {
    const { store } = transaction;
    if ((await store.get(guard)) !== expected) return false;
    try {
      await Promise.all(texts.map(async ([key, text]) => store.put(text, key)));
    } catch (error) {
      // A write that throws, unlike one that fails, would let the others through.
      transaction.abort();
      throw error;
    }
    return true;
  }

  return {
    read: (key) => using((db) => db.get(STORE, key)),
    write: (...terms) =>
      using(async (db) => {
        // The copy in localStorage is removed next, so this one must be on the disk.
        const transaction = db.transaction(STORE, "readwrite", { durability: "strict" });
        const [written] = await Promise.all([write(transaction, ...terms), transaction.done]);
        return written;
      }),
  };
}
