// One device's end of a room. It hears every host's beacon, and leads or follows as it is told.
import { Beacons } from "./beacons.js";
import { budget, queue } from "./flow.js";
import { guestRole } from "./guest.js";
import { hostRole } from "./host.js";
import { readIdentity, roomOf } from "./keys.js";
import { BOXES, BEACON, KNOCK, LETTER, unwrap } from "./messages.js";
import { nonces } from "./nonces.js";
import { openRelays } from "./relays.js";

export async function open(identity, secret, onLetter, onBox, onBeacon, onLink) {
  const me = await readIdentity(identity);
  const { toHost, toGuests } = await roomOf(secret);
  const beacons = new Beacons(me, secret);
  const inTurn = queue();
  const nextNonce = nonces();
  const affordsStrangeKind = budget(1, 2);
  let closed = false;

  // Outside the queue, which would swallow a fault of the caller's as it does garbage.
  const tell = (listener, ...values) => queueMicrotask(() => closed || listener(...values));
  const whileOpen = (action) => (...values) => void (closed || action(...values));

  function checkVersion(kind) {
    const known = [KNOCK, LETTER, BEACON, BOXES].includes(kind);
    if (!known && affordsStrangeKind()) tell(onBeacon, '{"other_version": true}');
  }

  async function readToGuests(payload) {
    if (guest.hasSeen(payload)) return;
    const { nonce, kind, body } = await unwrap(toGuests.key, payload);
    checkVersion(kind);
    if (kind === BOXES) await guest.readBoxes(nonce, body);
    if (kind !== BEACON) return;
    const beacon = await beacons.read(body);
    if (beacon.host !== me.id) host.answerRival(beacon.host);
    tell(onBeacon, JSON.stringify(beacon));
  }

  async function readToHost(payload) {
    const { nonce, kind, body } = await unwrap(toHost.key, payload);
    checkVersion(kind);
    if (kind === KNOCK) host.announce();
    if (kind === LETTER) await host.readLetter(nonce, body);
  }

  const relays = openRelays({
    greet: (relay) => closed || (host.isLeading() ? host.greet(relay) : guest.knock(relay)),
    onLink: whileOpen(onLink),
  });
  const room = { me, secret, toHost, toGuests, beacons, relays, inTurn, nextNonce, tell };
  const host = hostRole(room, readToHost, onLetter);
  const guest = guestRole(room, onBox);
  relays.listen(toGuests.topic, readToGuests, guest.favours);

  return {
    id: me.id,
    send: whileOpen(guest.send),
    publish: whileOpen(host.publish),
    offer: whileOpen(host.offer),

    lead: whileOpen((json) => {
      host.lead(JSON.parse(json));
      guest.stop();
    }),

    follow: whileOpen((hostId) => {
      host.stop();
      guest.follow(hostId);
    }),

    close: whileOpen((ended) => {
      closed = true;
      guest.stop();
      host.close(ended);
    }),
  };
}
