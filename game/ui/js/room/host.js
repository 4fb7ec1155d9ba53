// A host's role: it announces its beacon, reads the guests' letters, and publishes their boxes.
import { checkSizes, writeBoxes } from "./boxes.js";
import { utf8 } from "./bytes.js";
import { Offers } from "./codes.js";
import { pacer } from "./flow.js";
import { Guests } from "./guests.js";
import { BOXES, BEACON, splitLetter, wrap } from "./messages.js";

const PACE_MS = 1000;
const REPEAT_MS = 10_000;

/** `read(payload)` is given what guests send, while this device leads. */
export function hostRole(room, read, onLetter) {
  const { me, secret, toHost, toGuests, beacons, relays, inTurn, nextNonce, tell } = room;
  const guests = new Guests(me, secret);
  const paced = pacer(PACE_MS);
  const offers = new Offers(secret, relays, paced);
  let claim;
  let repeat;

  const beacon = async (values) =>
    wrap(toGuests.key, nextNonce(), BEACON, await beacons.write(values));

  function sendBeacon(through) {
    const values = claim;
    if (values) inTurn(async () => through.publish(toGuests.topic, await beacon(values)));
  }

  /** One beacon serves all who knocked, so a flood of knocks keeps nobody out. */
  function announce() {
    if (!claim) return;
    clearTimeout(repeat);
    repeat = setTimeout(announce, REPEAT_MS);
    paced("beacon", () => sendBeacon(relays));
  }

  /** An empty retained message clears any word that the room has ended. */
  const reopen = (relay) => relay.publish(toGuests.topic, [], true);

  function stop() {
    claim = undefined;
    clearTimeout(repeat);
    relays.ignore(toHost.topic);
    offers.answer(false);
  }

  return {
    announce,
    stop,
    isLeading: () => Boolean(claim),
    offer: (json) => offers.set(JSON.parse(json)),

    lead({ proof, term, hands, heirs }) {
      const before = claim;
      claim = beacons.claim(proof, term, hands, heirs);
      if (!before) {
        relays.listen(toHost.topic, read, (payload) => guests.favours(payload));
        relays.each(reopen);
        offers.answer(true);
      }
      if (JSON.stringify(claim) !== JSON.stringify(before)) announce();
    },

    greet(relay) {
      reopen(relay);
      sendBeacon(relay);
    },

    /** Each rival is answered seldom, or two hosts would answer each other without end. */
    answerRival(id) {
      if (claim && beacons.of(id).affordsAnswer()) announce();
    },

    /** Hang up once all that is queued has gone. A host that has `ended` the room says so last. */
    close(ended) {
      const values = ended && claim && { ...claim, ended: true };
      stop();
      inTurn(async () => {
        const last = values && (await beacon(values));
        relays.close(last ? (relay) => relay.publish(toGuests.topic, last, true) : undefined);
      });
    },

    async readLetter(nonce, body) {
      const [publicKey, sealed] = splitLetter(body);
      const letter = await guests.read(publicKey, nonce, sealed);
      if (letter) tell(() => claim && onLetter(letter.id, letter.text));
    },

    publish(shared, json) {
      if (!claim) return;
      const { outside = {}, ...inside } = JSON.parse(json);
      const boxes = Object.entries({ ...inside, ...outside })
        .map(([id, text]) => ({ id, key: guests.writeTo(id), bytes: utf8(text) }))
        .filter(({ key }) => key)
        .map((box) => ({ ...box, admitted: !(box.id in outside) }));
      checkSizes(shared, boxes);
      if (!boxes.length) return;
      inTurn(async () => {
        const bodies = await writeBoxes(shared, boxes, nextNonce);
        const wrapped = bodies.map(({ nonce, body }) => wrap(toGuests.key, nonce, BOXES, body));
        relays.publish(toGuests.topic, ...(await Promise.all(wrapped)));
      });
    },
  };
}
