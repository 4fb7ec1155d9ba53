// A spoken code fetches a room's secret from its host. Both ends use a key pair only once, so
// whoever records the exchange and guesses the code later still cannot read the answer.
import { hex, random, split, unhex } from "./bytes.js";
import { PUBLIC_KEY, SECRET, codeOf, newIdentity, pairKeys, readIdentity } from "./keys.js";
import { seal, unseal } from "./keys.js";
import { ANSWER, QUESTION, TAG, unwrap, wrap } from "./messages.js";
import { NONCE } from "./nonces.js";
import { openRelays } from "./relays.js";

const MOST_CODES = 2;
const MOST_ASKERS = 8;
const ASK_MS = 1000;
const TRIES = 10;

const newKeyPair = async () => readIdentity(await newIdentity());
const answerKey = async (me, publicKey) => (await pairKeys(me, publicKey, "code")).toGuest;

/** The codes that a host answers to. `paced(name, job)` spaces the answers out. */
export class Offers {
  #secret;
  #relays;
  #paced;
  #offers = new Map();
  #answering = false;

  constructor(secret, relays, paced) {
    this.#secret = unhex(secret);
    this.#relays = relays;
    this.#paced = paced;
  }

  set(codes) {
    const areCodes = codes.length <= MOST_CODES && codes.every((code) => /^\d+$/.test(code));
    if (!areCodes) throw new RangeError("An offer is up to two codes of digits.");
    const before = this.#offers;
    this.#offers = new Map(codes.map((code) => [code, before.get(code) ?? codeOf(code)]));
    new Map([...before, ...this.#offers]).forEach((ways, code) => this.#update(code, ways));
  }

  answer(answering) {
    this.#answering = answering;
    this.#offers.forEach((ways, code) => this.#update(code, ways));
  }

  #stands(code) {
    return this.#answering && this.#offers.has(code);
  }

  async #update(code, ways) {
    const { toHost, toGuests } = await ways;
    if (!this.#stands(code)) return this.#relays.ignore(toHost.topic);
    const askers = new Set();
    this.#relays.listen(toHost.topic, async (payload) => {
      const { kind, body } = await unwrap(toHost.key, payload);
      if (kind !== QUESTION || body.length !== PUBLIC_KEY) return;
      if (askers.size < MOST_ASKERS) askers.add(hex(body));
      this.#paced(code, () => {
        if (this.#stands(code)) this.#send(toGuests, [...askers]);
        askers.clear();
      });
    });
  }

  /** One message answers all who have asked since the last. */
  async #send({ topic, key }, askers) {
    const [me, nonce] = [await newKeyPair(), random(NONCE)];
    const box = async (asker) => seal(await answerKey(me, unhex(asker)), nonce, this.#secret);
    const boxes = await Promise.all(askers.map((asker) => box(asker).catch(() => [])));
    this.#relays.publish(topic, await wrap(key, nonce, ANSWER, me.publicKey, ...boxes));
  }
}

/** Give the secret of the room that offers this code, or "" if none answers. */
export async function fetchInvitation(code) {
  const [{ toHost, toGuests }, me] = await Promise.all([codeOf(code), newKeyPair()]);
  const question = await wrap(toHost.key, random(NONCE), QUESTION, me.publicKey);
  const ask = (through) => through.publish(toHost.topic, question);
  let [linked, unanswered, unlinked, asking] = [false, 0, 0, undefined];
  const relays = openRelays({ greet: ask, onLink: (up) => (linked = up) });

  return new Promise((resolve, reject) => {
    relays.listen(toGuests.topic, async (payload) => {
      const { nonce, kind, body } = await unwrap(toGuests.key, payload);
      if (kind !== ANSWER) return;
      const sizes = Array(MOST_ASKERS).fill(SECRET + TAG);
      const [publicKey, ...boxes] = split(body, PUBLIC_KEY, ...sizes);
      const key = await answerKey(me, publicKey);
      resolve(hex(await Promise.any(boxes.slice(0, -1).map((box) => unseal(key, nonce, box)))));
    });
    asking = setInterval(() => {
      if (linked && ++unanswered >= TRIES) resolve("");
      else if (!linked && ++unlinked >= TRIES) reject(new Error("No relay could be reached."));
      else ask(relays);
    }, ASK_MS);
  }).finally(() => {
    clearInterval(asking);
    relays.close();
  });
}
