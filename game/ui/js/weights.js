// The expert's weights for wild cards, runs and suits, which a first hand does not need.
import { stored } from "./offline.js";

export function weights(url) {
  let bytes, coming;
  /** Fetch them in the background. After a failure, the next call tries again. */
  function soon() {
    coming ??= fetch(url).then(async (response) => {
      if (!response.ok) throw new Error(`${url}: HTTP ${response.status}`);
      bytes ??= new Uint8Array(await response.arrayBuffer());
    });
    coming.catch(() => (coming = undefined));
    return coming;
  }
  // The request that `now` makes goes round the service worker, so a stored copy is read ahead.
  stored().then(soon).catch(() => {});
  return {
    soon,
    /** A move or a hint cannot be put off, so if they have not come yet, this waits for them. */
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
