// What a first hand does not need. It is read ahead and held, so no update can take it away.
import { BadFile } from "./download.js";
import { stored } from "./offline.js";

export const load = (url) => import(new URL(url, location.href).href);

export function addStyles(href) {
  return new Promise((onload, reject) => {
    // Python can only catch an Error, which the event is not.
    const onerror = () => reject(new Error(href));
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
    document.head.append(Object.assign(link, { onload, onerror }));
  });
}

/** Give a function that starts the work once, and again only after it has failed. */
function once(start) {
  let promise;
  return () => {
    promise ??= start();
    promise.catch(() => (promise = undefined));
    return promise;
  };
}

function held({ url, size }) {
  let bytes;
  return {
    soon: once(async () => {
      const response = await fetch(url);
      const came = new Uint8Array(await response.arrayBuffer());
      if (came.length !== size) throw new BadFile(`${url}: HTTP ${response.status}, ${came.length} bytes`);
      bytes ??= came;
    }),
    /** A move or a page cannot be put off, so if the file has not come yet, this waits for it. */
    now() {
      if (bytes) return bytes;
      const request = new XMLHttpRequest();
      request.open("GET", url, false);
      // A request that waits can only give text, and this character set leaves each byte as it is.
      request.overrideMimeType("text/plain; charset=x-user-defined");
      request.send();
      return Uint8Array.from(request.responseText, (letter) => letter.charCodeAt(0));
    },
  };
}

export const files = new Map(Object.entries(BUILD.files).map(([name, file]) => [name, held(file)]));

export function script(name) {
  return load(BUILD.scripts[name]).catch((error) => {
    // A browser may remember a failed import, so the next try asks under another address.
    BUILD.scripts[name] += "?";
    throw error;
  });
}

export const loadRoom = once(async () => {
  const parts = [script("room"), files.get("room.zip").soon(), addStyles(BUILD.roomStyles)];
  return (await Promise.all(parts))[0];
});

/** The court cards can be read without their pictures, so nothing waits for these. */
export const loadCourts = once(() => addStyles(BUILD.courts));

const read = (names) => Promise.allSettled(names.map((name) => files.get(name).soon()));
export const readAll = () => read([...files.keys()]);

/** What any table may call for comes at once, and the rest when it has been stored anyway. */
export function readAhead() {
  loadCourts();
  read([...files.keys()].filter((name) => !BUILD.rare.includes(name)));
  stored().then(readAll, () => {});
}

/** Another tab may take the new version, and with that the old one's scripts are dropped. */
export function holdScripts() {
  Promise.allSettled([script("qr"), BUILD.roomStyles && loadRoom()]);
}
