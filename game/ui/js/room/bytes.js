export const utf8 = (text) => new TextEncoder().encode(text);
export const readUtf8 = (bytes) =>
  new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
export const uint16 = (number) => [number >> 8, number & 255];
export const random = (length) => crypto.getRandomValues(new Uint8Array(length));
export const hex = (bytes) => Array.from(bytes, (n) => n.toString(16).padStart(2, "0")).join("");
export const unhex = (text) => Uint8Array.from(text.match(/../g) ?? [], (two) => parseInt(two, 16));
export const view = (bytes) => new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);

export function concat(...parts) {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/** Cut off pieces of the given lengths. What is left is the last piece. */
export function split(bytes, ...lengths) {
  let at = 0;
  return [...lengths.map((length) => bytes.subarray(at, (at += length))), bytes.subarray(at)];
}

/** Pass bytes through a stream. Rejects as soon as more than `limit` have come out. */
async function through(stream, bytes, limit) {
  const [writer, reader] = [stream.writable.getWriter(), stream.readable.getReader()];
  // The reader meets the same fault.
  Promise.all([writer.write(bytes), writer.close()]).catch(() => {});
  const parts = [];
  for (let part; !(part = await reader.read()).done; parts.push(part.value)) {
    if ((limit -= part.value.length) >= 0) continue;
    await reader.cancel();
    throw new RangeError("Too many bytes.");
  }
  return concat(...parts);
}

export const deflate = (bytes) => through(new CompressionStream("deflate"), bytes, Infinity);
export const inflate = (bytes, limit) => through(new DecompressionStream("deflate"), bytes, limit);
