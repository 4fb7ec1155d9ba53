// Hosts and guests under Node, for peers.py. Each line in is an order, and each line out its answer.
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import WebSocket from "ws";

const page = new EventTarget();
Object.assign(globalThis, {
  WebSocket,
  self: globalThis,
  document: page,
  addEventListener: page.addEventListener.bind(page),
  removeEventListener: page.removeEventListener.bind(page),
});
const room = await import(pathToFileURL(process.argv[2]));
const { bytes, keys, messages } = room;
const peers = [];

async function add(open) {
  const heard = { messages: [], links: [], doors: [] };
  const note = (list) => (...values) => list.push(values.length > 1 ? values : values[0]);
  const channel = await open(...Object.values(heard).map(note));
  return peers.push({ heard, channel }) - 1;
}

async function opened(secret, way, payload) {
  return messages.unwrap((await keys.roomOf(secret))[way].key, bytes.unhex(payload));
}

async function wrapped(secret, way, nonce, kind, ...parts) {
  return bytes.hex(await messages.wrap((await keys.roomOf(secret))[way].key, nonce, kind, ...parts));
}

const publicKey = async (identity) => (await keys.readIdentity(identity)).publicKey;
const pair = async (mine, other) => keys.pairKeys(await keys.readIdentity(mine), await publicKey(other));

const orders = {
  newIdentity: room.newIdentity,
  secretOf: room.secretOf,
  useRelays: (urls) => void (globalThis.relayUrls = urls),
  host: (identity) => add((message, link) => room.host(identity, message, link)),
  join: (identity, secret) => add((...listeners) => room.join(identity, secret, ...listeners)),
  call: (peer, method, ...values) => values.forEach((value) => peers[peer].channel[method](value)),
  heard: (peer) => peers[peer].heard,
  event: (name) => page.dispatchEvent(new Event(name)),
  publicKey: async (identity) => bytes.hex(await publicKey(identity)),
  topic: async (secret, way) => (await keys.roomOf(secret))[way].topic,

  async unwrap(secret, way, payload) {
    const { kind, body } = await opened(secret, way, payload);
    return [kind, bytes.hex(body)];
  },

  wrap: (secret, way, nonce, kind, body) =>
    wrapped(secret, way, bytes.unhex(nonce), kind, body ? bytes.unhex(body) : []),

  async box(mine, other, way, nonce, text, size) {
    const key = (await pair(mine, other))[way];
    return bytes.hex(await messages.box(key, bytes.unhex(nonce), bytes.utf8(text), size));
  },

  async unbox(mine, other, way, nonce, sealed) {
    const key = (await pair(mine, other))[way];
    return messages.unbox(key, bytes.unhex(nonce), bytes.unhex(sealed)).catch(() => null);
  },

  door: async (identity, ended, time) =>
    bytes.hex(await messages.writeDoor(await keys.readIdentity(identity), ended, time)),
};

for await (const line of createInterface({ input: process.stdin })) {
  const [order, ...values] = JSON.parse(line);
  try {
    console.log(JSON.stringify({ value: await orders[order](...values) }));
  } catch (error) {
    console.log(JSON.stringify({ error: String(error) }));
  }
}
process.exit();
