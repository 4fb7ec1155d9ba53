// The host's end: it answers knocks, reads the guests' letters, and publishes their boxes.
import { concat, split, unhex, utf8 } from "./bytes.js";
import { queue } from "./flow.js";
import { Guests } from "./guests.js";
import { GUEST_ID, PUBLIC_KEY, readIdentity, roomOf, secretOfKey } from "./keys.js";
import { BOXES, DOOR, KNOCK, LARGEST_BODY, LETTER, LETTER_TEXT } from "./messages.js";
import { box, boxSize, paddedSize, unwrap, wrap, writeDoor } from "./messages.js";
import { nonces } from "./nonces.js";
import { openRelays } from "./relays.js";

const ANSWER_MS = 200;

export async function host(identity, onMessage, onLink) {
  const me = await readIdentity(identity);
  const { toHost, toGuests } = await roomOf(await secretOfKey(me.publicKey));
  const guests = new Guests(me);
  const nextNonce = nonces();
  const inTurn = queue();
  let [closed, resting, knocked, time] = [false, false, false, 0];

  async function door(ended) {
    time = Math.max(time + 1, Date.now());
    return wrap(toGuests.key, nextNonce(), DOOR, await writeDoor(me, ended, time));
  }

  /** One answer serves all who knocked, so a flood of knocks keeps nobody out. */
  function answer() {
    knocked = resting;
    if (resting || closed) return;
    resting = true;
    inTurn(async () => relays.publish(toGuests.topic, await door(false)));
    setTimeout(() => {
      resting = false;
      if (knocked) answer();
    }, ANSWER_MS);
  }

  async function read(payload) {
    const { nonce, kind, body } = await unwrap(toHost.key, payload);
    if (kind === KNOCK) return answer();
    const [publicKey, sealed] = split(body, PUBLIC_KEY);
    if (kind !== LETTER || sealed.length !== boxSize(LETTER_TEXT)) return;
    const letter = await guests.read(publicKey, nonce, sealed);
    // Outside the queue, which would swallow a fault of the caller's as it does garbage.
    if (letter) queueMicrotask(() => closed || onMessage(letter.id, letter.text));
  }

  function greet(relay) {
    if (closed) return;
    // An empty retained message clears any word that the room has ended.
    relay.publish(toGuests.topic, [], true);
    inTurn(async () => relay.publish(toGuests.topic, await door(false)));
  }

  async function send(letters, padded) {
    const nonce = nextNonce();
    const entry = async ({ id, key, bytes }) =>
      concat(unhex(id), await box(key, nonce, bytes, padded));
    const entries = await Promise.all(letters.map(entry));
    const payload = await wrap(toGuests.key, nonce, BOXES, [padded / 256], ...entries);
    relays.publish(toGuests.topic, payload);
  }

  const relays = openRelays({
    topic: toHost.topic,
    read,
    greet,
    favours: (payload) => guests.favours(payload),
    onLink: (up) => closed || onLink(up),
  });

  return {
    publish(json) {
      if (closed) return;
      const letters = Object.entries(JSON.parse(json))
        .map(([id, text]) => ({ id, key: guests.writeTo(id), bytes: utf8(text) }))
        .filter(({ key }) => key);
      const padded = paddedSize(Math.max(...letters.map(({ bytes }) => bytes.length)));
      const fitting = Math.floor((LARGEST_BODY - 1) / (GUEST_ID + boxSize(padded)));
      if (!fitting) throw new RangeError("A text is too long for a box.");
      while (letters.length) {
        const some = letters.splice(0, fitting);
        inTurn(() => send(some, padded));
      }
    },

    close(ended) {
      if (closed) return;
      closed = true;
      inTurn(async () => {
        const word = ended && (await door(true));
        relays.close(word ? (relay) => relay.publish(toGuests.topic, word, true) : undefined);
      });
    },
  };
}
