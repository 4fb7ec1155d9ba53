// Fetches the large files once, before the runtime asks for them, and counts their bytes.

export class BadFile extends Error {}

const realFetch = window.fetch.bind(window);
const absolute = (url) => new URL(url, location.href).href;
const waiting = new Map();
let [received, total] = [0, 0];

window.fetch = (resource, options) => {
  const address = absolute(resource.url ?? resource);
  const response = waiting.get(address);
  waiting.delete(address);
  return response ?? realFetch(resource, options);
};

/** Start the downloads when their turn comes, and hand each to the runtime when it asks for it. */
export function download(files, turn, onProgress) {
  return Promise.all(
    Object.entries(files).map(async ([asked, { url, size, sent }]) => {
      let hand;
      // After a failure the runtime is left waiting, so that it adds no errors of its own.
      waiting.set(absolute(asked), new Promise((resolve) => (hand = resolve)));
      total += sent;
      await turn;
      const response = await realFetch(url);
      if (!response.ok) throw new BadFile(`${url}: HTTP ${response.status}`);
      const reader = response.clone().body.getReader();
      hand(url.endsWith(".wasm") ? asWasm(response) : url.endsWith(".bin") ? unpacked(response) : response);
      let count = 0;
      for (let part; !(part = await reader.read()).done; ) {
        count += part.value.length;
        received += (part.value.length * sent) / size;
        onProgress(received / total);
      }
      if (count !== size) throw new BadFile(`${url}: ${count} bytes instead of ${size}`);
    }),
  );
}

const unpacked = ({ body }) => new Response(body.pipeThrough(new DecompressionStream("deflate")));

/** Streaming compilation insists on the MIME type, which not every host knows. */
function asWasm(response) {
  if (response.headers.get("content-type") === "application/wasm") return response;
  return new Response(response.body, { headers: { "content-type": "application/wasm" } });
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
  return ["network", String(error.message)];
}
