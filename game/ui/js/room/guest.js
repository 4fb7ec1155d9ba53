// A guest's end: it knocks until the host shows its key, then sends letters and opens its own box.
import { hex, split, utf8 } from "./bytes.js";
import { budget, queue } from "./flow.js";
import { GUEST_ID, guestIdOf, pairKeys, readIdentity, roomOf } from "./keys.js";
import { BOXES, DOOR, KNOCK, LETTER, LETTER_TEXT } from "./messages.js";
import { box, boxSize, readDoor, unbox, unwrap, wrap } from "./messages.js";
import { Seen, nonces, runOf } from "./nonces.js";
import { openRelays } from "./relays.js";

const KNOCK_MS = 1000;

export async function join(identity, secret, onMessage, onLink, onDoor) {
  const me = await readIdentity(identity);
  const myId = await guestIdOf(me.publicKey);
  const { toHost, toGuests } = await roomOf(secret);
  const nextNonce = nonces();
  const inTurn = queue();
  const seen = new Seen();
  const [affords, reserve] = [budget(200, 400), budget(200, 200)];
  let door = { time: 0 };
  let keys;
  let closed = false;

  // Outside the queue, which would swallow a fault of the caller's as it does garbage.
  const tell = (listener, value) => queueMicrotask(() => closed || listener(value));

  function knock(through) {
    if (door.state === "open") return;
    inTurn(async () => through.publish(toHost.topic, await wrap(toHost.key, nextNonce(), KNOCK)));
  }

  async function readWord(body) {
    const next = await readDoor(secret, body, door.time);
    keys ??= await pairKeys(me, next.publicKey);
    if (next.state !== door.state) tell(onDoor, next.state);
    door = next;
  }

  async function readBoxes(nonce, body) {
    const size = boxSize(body[0] * 256);
    for (let at = 1; at < body.length; at += GUEST_ID + size) {
      const [id, sealed] = split(body.subarray(at), GUEST_ID, size);
      if (hex(id) !== myId) continue;
      const text = await unbox(keys.toGuest, nonce, sealed);
      seen.add(nonce);
      return affords() && tell(onMessage, text);
    }
  }

  async function read(payload) {
    if (seen.has(payload)) return;
    const { nonce, kind, body } = await unwrap(toGuests.key, payload);
    if (kind === DOOR) await readWord(body);
    if (kind === BOXES && keys) await readBoxes(nonce, body);
  }

  const relays = openRelays({
    topic: toGuests.topic,
    read,
    greet: knock,
    favours: (payload) => runOf(payload) === seen.latestRun && reserve(),
    onLink: (up) => closed || onLink(up),
  });
  const knocking = setInterval(() => knock(relays), KNOCK_MS);

  return {
    send(text) {
      const bytes = utf8(text);
      if (bytes.length > LETTER_TEXT) throw new RangeError("A text is too long for a letter.");
      if (closed || door.state !== "open") return;
      inTurn(async () => {
        const nonce = nextNonce();
        const sealed = await box(keys.toHost, nonce, bytes, LETTER_TEXT);
        relays.publish(toHost.topic, await wrap(toHost.key, nonce, LETTER, me.publicKey, sealed));
      });
    },

    close() {
      closed = true;
      clearInterval(knocking);
      inTurn(() => relays.close());
    },
  };
}
