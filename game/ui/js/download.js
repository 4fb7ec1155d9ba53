// Fetches the large files once, at the very start, and counts their bytes for the progress bar.

class BadFile extends Error {}

const realFetch = window.fetch.bind(window);
let lastByte = performance.now();

/** Start every download, and hand each response to the runtime when it asks for that address. */
export function download(files, onProgress) {
  const waiting = new Map();
  const total = Object.values(files).reduce((sum, { sent }) => sum + sent, 0);
  let received = 0;

  window.fetch = (resource, options) => {
    const address = new URL(resource.url ?? resource, location.href).href;
    const response = waiting.get(address);
    waiting.delete(address);
    return response ?? realFetch(resource, options);
  };

  return Promise.all(
    Object.entries(files).map(async ([url, { size, sent }]) => {
      let hand;
      // After a failure the runtime is left waiting, so that it adds no errors of its own.
      waiting.set(new URL(url, location.href).href, new Promise((resolve) => (hand = resolve)));
      const response = await realFetch(url);
      if (!response.ok) throw new BadFile(`${url}: HTTP ${response.status}`);
      const reader = response.clone().body.getReader();
      hand(url.endsWith(".wasm") ? asWasm(response) : response);
      let count = 0;
      for (let part; !(part = await reader.read()).done; ) {
        count += part.value.length;
        received += (part.value.length * sent) / size;
        lastByte = performance.now();
        onProgress(received / total);
      }
      if (count !== size) throw new BadFile(`${url}: ${count} bytes instead of ${size}`);
    }),
  );
}

/** Streaming compilation insists on the MIME type, which not every host knows. */
function asWasm(response) {
  if (response.headers.get("content-type") === "application/wasm") return response;
  return new Response(response.body, { headers: { "content-type": "application/wasm" } });
}

export function stalled(seconds) {
  return performance.now() - lastByte > seconds * 1000;
}

/** A failed import does not say why, so ask for the files again. Returns [kind, details]. */
export async function explain(error, urls) {
  if (error instanceof BadFile) return ["missing", error.message];
  if (error instanceof SyntaxError) return ["wasm", String(error)];
  try {
    for (const url of urls) {
      const { ok, status, headers } = await realFetch(url, { method: "HEAD" });
      const type = headers.get("content-type") ?? "";
      if (!ok || !/javascript|css/.test(type)) return ["missing", `${url}: HTTP ${status} ${type}`];
    }
  } catch {
    // The server cannot be reached, which is the answer.
  }
  return ["network", String(error.message ?? error.target?.href)];
}
