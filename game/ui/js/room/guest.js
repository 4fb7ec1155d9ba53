// A guest's role: it knocks until its host shows its key, then sends letters and opens its box.
import { openBoxes } from "./boxes.js";
import { utf8 } from "./bytes.js";
import { budget } from "./flow.js";
import { KNOCK, LETTER, LETTER_TEXT, wrap, writeLetter } from "./messages.js";
import { Seen, runOf } from "./nonces.js";

const KNOCK_MS = 1000;

export function guestRole({ me, toHost, beacons, relays, inTurn, nextNonce, tell }, onBox) {
  const seen = new Seen();
  const [affords, reserve] = [budget(200, 400), budget(200, 200)];
  let hostId;
  let knocking = keepKnocking();

  function knock(through) {
    inTurn(async () => through.publish(toHost.topic, await wrap(toHost.key, nextNonce(), KNOCK)));
  }

  function keepKnocking() {
    return setInterval(() => beacons.of(hostId)?.ended === false || knock(relays), KNOCK_MS);
  }

  return {
    knock,
    hasSeen: (payload) => seen.has(payload),
    favours: (payload) => runOf(payload) === seen.latestRun && reserve(),

    follow(id) {
      hostId = id;
      knocking ??= keepKnocking();
    },

    stop() {
      clearInterval(knocking);
      hostId = knocking = undefined;
    },

    send(text) {
      const [bytes, host] = [utf8(text), beacons.of(hostId)];
      if (bytes.length > LETTER_TEXT) throw new RangeError("A text is too long for a letter.");
      if (!host) return;
      inTurn(async () => {
        const nonce = nextNonce();
        const letter = await writeLetter(me.publicKey, host.keys.toHost, nonce, bytes);
        relays.publish(toHost.topic, await wrap(toHost.key, nonce, LETTER, letter));
      });
    },

    async readBoxes(nonce, body) {
      const [from, host] = [hostId, beacons.of(hostId)];
      if (!host) return;
      const { shared, own } = await openBoxes(me.id, host.keys.toGuest, nonce, body);
      seen.add(nonce);
      if (affords()) tell(() => from === hostId && onBox(shared, own));
    },
  };
}
