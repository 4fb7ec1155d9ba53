export const utf8 = (text) => new TextEncoder().encode(text);
export const random = (length) => crypto.getRandomValues(new Uint8Array(length));
export const hex = (bytes) => Array.from(bytes, (n) => n.toString(16).padStart(2, "0")).join("");
export const unhex = (text) => Uint8Array.from(text.match(/../g), (pair) => parseInt(pair, 16));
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
