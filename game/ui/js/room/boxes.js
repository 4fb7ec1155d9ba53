// What a host publishes: a part that all admitted devices share, and a small box for each device.
import { concat, deflate, hex, inflate, random, readUtf8, split } from "./bytes.js";
import { uint16, unhex, utf8, view } from "./bytes.js";
import { ID, SHARED_KEY, seal, sharedKeyOf, unseal } from "./keys.js";
import { LARGEST_BODY, TAG, pad, paddedSize, unpad } from "./messages.js";

const SHARED_CHARACTERS = 60_000;
const SHARED_BYTES = 4 * SHARED_CHARACTERS;
const STEP = 32;
const HEAD = 4;
const NO_KEY = new Uint8Array(SHARED_KEY);

const sizeFor = (boxes) => paddedSize(Math.max(0, ...boxes.map(({ bytes }) => bytes.length)), STEP);
const entrySize = (padded) => ID + SHARED_KEY + padded + TAG;

export function checkSizes(shared, boxes) {
  if ([...shared].length > SHARED_CHARACTERS) throw new RangeError("The shared text is too long.");
  if (sizeFor(boxes) > SHARED_CHARACTERS) throw new RangeError("A text is too long for a box.");
}

/** Give the {nonce, body} of as few messages as hold these {id, key, bytes, admitted}. */
export async function writeBoxes(shared, boxes, nextNonce) {
  const [deflated, padded] = [await deflate(utf8(shared)), sizeFor(boxes)];
  const fitting = Math.floor((LARGEST_BODY - HEAD - deflated.length - TAG) / entrySize(padded));
  if (fitting < 1) {
    console.error("The shared text leaves no room for a box.");
    return [];
  }

  async function write(some, nonce) {
    const secret = random(SHARED_KEY);
    const sealed = await seal(await sharedKeyOf(secret), nonce, deflated);
    const entry = async ({ id, key, bytes, admitted }) => {
      const content = concat(admitted ? secret : NO_KEY, pad(bytes, padded));
      return concat(unhex(id), await seal(key, nonce, content, sealed));
    };
    const entries = await Promise.all(some.map(entry));
    return { nonce, body: concat(uint16(sealed.length), uint16(padded), sealed, ...entries) };
  }

  const messages = [];
  for (let at = 0; at < boxes.length; at += fitting) {
    messages.push(await write(boxes.slice(at, at + fitting), nextNonce()));
  }
  return messages;
}

/** Give {shared, own}. Rejects unless there is a true box for this id. */
export async function openBoxes(id, key, nonce, body) {
  const [, sealed, entries] = split(body, HEAD, view(body).getUint16(0));
  const size = entrySize(view(body).getUint16(2));
  for (let at = 0; at < entries.length; at += size) {
    const [owner, box] = split(entries.subarray(at, at + size), ID);
    if (hex(owner) !== id) continue;
    const [secret, own] = split(await unseal(key, nonce, box, sealed), SHARED_KEY);
    return { shared: await openShared(secret, nonce, sealed).catch(() => ""), own: unpad(own) };
  }
  throw new Error("No box for this device.");
}

async function openShared(secret, nonce, sealed) {
  const deflated = await unseal(await sharedKeyOf(secret), nonce, sealed);
  return readUtf8(await inflate(deflated, SHARED_BYTES));
}
