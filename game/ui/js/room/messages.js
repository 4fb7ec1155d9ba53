// The layout of what crosses a relay. A reader rejects whatever it cannot trust.
import { concat, split, view } from "./bytes.js";
import { PUBLIC_KEY, SIGNATURE, seal, secretOfKey, sign, unseal, verify } from "./keys.js";
import { NONCE } from "./nonces.js";

export const [KNOCK, LETTER, DOOR, BOXES] = [1, 2, 3, 4];
export const LETTER_TEXT = 900;
export const LARGEST = 65536;
const TAG = 16;
const LENGTH = 2;
export const LARGEST_BODY = LARGEST - NONCE - 1 - TAG;

export const wrap = async (key, nonce, kind, ...parts) =>
  concat(nonce, await seal(key, nonce, concat([kind], ...parts)));

export async function unwrap(key, payload) {
  const [nonce, sealed] = split(payload, NONCE);
  const [[kind], body] = split(await unseal(key, nonce, sealed), 1);
  return { nonce, kind, body };
}

export const paddedSize = (longest) => (longest <= 256 ? 256 : Math.ceil(longest / 2048) * 2048);
export const boxSize = (padded) => LENGTH + padded + TAG;

export function box(key, nonce, bytes, padded) {
  const content = new Uint8Array(LENGTH + padded);
  view(content).setUint16(0, bytes.length);
  content.set(bytes, LENGTH);
  return seal(key, nonce, content);
}

export async function unbox(key, nonce, sealed) {
  const [length, rest] = split(await unseal(key, nonce, sealed), LENGTH);
  const [bytes] = split(rest, view(length).getUint16(0));
  return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
}

/** The host's signed word that the room is open or has ended. Of two, the later time holds. */
export async function writeDoor(me, ended, time) {
  const word = new Uint8Array(9);
  view(word).setFloat64(0, time);
  word[8] = ended;
  return concat(me.publicKey, await sign(me, word), word);
}

export async function readDoor(secret, body, after) {
  const [publicKey, signature, word] = split(body, PUBLIC_KEY, SIGNATURE);
  const time = view(word).getFloat64(0);
  const holds =
    time > after &&
    (await secretOfKey(publicKey)) === secret &&
    (await verify(publicKey, signature, word));
  if (!holds) throw new Error("Not the host's latest word.");
  return { publicKey, time, state: word[8] ? "ended" : "open" };
}
