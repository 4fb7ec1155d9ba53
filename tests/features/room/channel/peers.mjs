// Devices under Node, for peers.py. Each line in is an order, and each line out its answer.
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import Socket from "ws";

const clogged = new Set();
class WebSocket extends Socket {
  get bufferedAmount() {
    return clogged.has(new URL(this.url).origin) ? 20_000 : super.bufferedAmount;
  }
}

/** Only the waits before a redial are random, and so not whole. A long one may be made endless. */
const redials = { waits: [], toSkip: undefined };
const realTimeout = setTimeout;
globalThis.setTimeout = (action, time = 0, ...values) => {
  if (redials.toSkip !== undefined && !Number.isInteger(time)) {
    redials.waits.push(time);
    if (redials.toSkip-- > 0) time = 0;
    else if (time > 5000) time = 1e9;
  }
  return realTimeout(action, time, ...values);
};

const page = new EventTarget();
Object.assign(globalThis, {
  WebSocket,
  self: globalThis,
  document: page,
  addEventListener: page.addEventListener.bind(page),
  removeEventListener: page.removeEventListener.bind(page),
});
const room = await import(pathToFileURL(process.argv[2]));
const { boxes, bytes, keys, messages, Beacons } = room;
const peers = [];
const outcomes = [];

async function open(identity, secret) {
  const heard = { letters: [], boxes: [], beacons: [], links: [] };
  const note = (list) => (...values) => list.push(values.length > 1 ? values : values[0]);
  const channel = await room.open(identity, secret, ...Object.values(heard).map(note));
  return [peers.push({ heard, channel }) - 1, channel.id];
}

/** Start something that reports later, and give the number of its list of reports. */
function begin(action) {
  const reports = [];
  action((report) => reports.push(report));
  return outcomes.push(reports) - 1;
}

async function opened(secret, way, payload) {
  return messages.unwrap((await keys.roomOf(secret))[way].key, bytes.unhex(payload));
}

async function wrapped(secret, way, nonce, kind, ...parts) {
  return bytes.hex(await messages.wrap((await keys.roomOf(secret))[way].key, nonce, kind, ...parts));
}

const publicKey = async (identity) => (await keys.readIdentity(identity)).publicKey;

async function pairKey({ mine, other, place, way }) {
  return (await keys.pairKeys(await keys.readIdentity(mine), await publicKey(other), place))[way];
}

const orders = {
  newIdentity: room.newIdentity,
  secretOf: room.secretOf,
  useRelays: (urls) => void (globalThis.relayUrls = urls),
  open,
  call: (peer, method, ...calls) => calls.forEach((call) => peers[peer].channel[method](...call)),
  fetch: (code) => begin((report) => room.fetchInvitation(code).then(report, () => report(null))),
  testRelays: () => begin((report) => room.testRelays((json) => report(JSON.parse(json)))),
  reports: (number) => outcomes[number],
  clog: (url, on) => void (on ? clogged.add(url) : clogged.delete(url)),
  skipRedials: (count) => void Object.assign(redials, { waits: [], toSkip: count }),
  redials: () => redials.waits,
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

  async unwrapByCode(code, payloads) {
    const { key } = (await keys.codeOf(code)).toGuests;
    const read = (payload) => messages.unwrap(key, bytes.unhex(payload)).catch(() => null);
    return (await Promise.all(payloads.map(read))).filter(Boolean).map(({ body }) => bytes.hex(body));
  },

  async letter(pair, named, nonce, text) {
    const values = [bytes.unhex(named), await pairKey(pair), bytes.unhex(nonce), bytes.utf8(text)];
    return bytes.hex(await messages.writeLetter(...values));
  },

  async boxes(pair, id, nonce, shared, own) {
    const box = { id, key: await pairKey(pair), bytes: bytes.utf8(own), admitted: true };
    const [{ body }] = await boxes.writeBoxes(shared, [box], () => bytes.unhex(nonce));
    return bytes.hex(body);
  },

  openBoxes: async (pair, id, nonce, body) =>
    boxes.openBoxes(id, await pairKey(pair), bytes.unhex(nonce), bytes.unhex(body)).catch(() => null),

  /** Seal another shared text under the key that one's own box holds. */
  async reseal(pair, ...values) {
    const [nonce, sealed, box, text] = values.map(bytes.unhex);
    const content = await keys.unseal(await pairKey(pair), nonce, box, sealed);
    const key = await keys.sharedKeyOf(content.subarray(0, keys.SHARED_KEY));
    return [content, await keys.seal(key, nonce, await bytes.deflate(text))].map(bytes.hex);
  },

  /** Sign a word after those `before`, with or without the right to. */
  async beacon(identity, secret, before, values) {
    const beacons = new Beacons(await keys.readIdentity(identity), secret);
    const claim = { before, term: 9, hands: 0, heirs: [], ended: false, ...values };
    return bytes.hex(await beacons.write(claim));
  },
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
