// The wrapping of all that crosses a relay, and letters. A reader rejects what it cannot trust.
import { concat, readUtf8, split, uint16, view } from "./bytes.js";
import { PUBLIC_KEY, seal, unseal } from "./keys.js";
import { NONCE } from "./nonces.js";

// Kinds 2 to 4 were an earlier version's, and must not be used again.
export const [KNOCK, LETTER, BEACON, BOXES, QUESTION, ANSWER] = [1, 5, 6, 7, 8, 9];
export const LETTER_TEXT = 1500;
export const LARGEST = 65536;
export const TAG = 16;
export const LARGEST_BODY = LARGEST - NONCE - 1 - TAG;
const LENGTH = 2;
const LETTER_STEP = 256;

export const wrap = async (key, nonce, kind, ...parts) =>
  concat(nonce, await seal(key, nonce, concat([kind], ...parts)));

export async function unwrap(key, payload) {
  const [nonce, sealed] = split(payload, NONCE);
  const [[kind], body] = split(await unseal(key, nonce, sealed), 1);
  return { nonce, kind, body };
}

/** The size that holds a text's length, and the text rounded up to one or more steps. */
export const paddedSize = (length, step) => LENGTH + Math.max(1, Math.ceil(length / step)) * step;

export const pad = (bytes, size) =>
  concat(uint16(bytes.length), bytes, new Uint8Array(size - LENGTH - bytes.length));

export const unpad = (padded) => readUtf8(split(padded, LENGTH, view(padded).getUint16(0))[1]);

export const writeLetter = async (publicKey, key, nonce, bytes) =>
  concat(publicKey, await seal(key, nonce, pad(bytes, paddedSize(bytes.length, LETTER_STEP))));

/** Give the writer's public key and the sealed text. */
export function splitLetter(body) {
  const longest = PUBLIC_KEY + paddedSize(LETTER_TEXT, LETTER_STEP) + TAG;
  if (body.length > longest) throw new RangeError("A letter is too long.");
  return split(body, PUBLIC_KEY);
}
