// All the relays at once, as one link. The build defines RELAYS: [url].
import { budget, queue } from "./flow.js";
import { LARGEST } from "./messages.js";
import { Relay } from "./relay.js";

const FIRST_WORD_MS = 4000;
const LINGER_MS = 5000;
const BACKLOG = 500;

/**
 * Listen to `topic`. `read(payload)` is awaited for one payload at a time, and rejects garbage.
 * While a relay is flooded, only what `favours(payload)` is read. `greet(relay)` follows each
 * connection.
 */
export function openRelays({ topic, read, favours, greet, onLink }) {
  const inTurn = queue();
  let linked;
  let closed = false;

  function report() {
    const up = relays.some((relay) => relay.up);
    if (!closed && up !== linked) onLink((linked = up));
  }

  function open(address) {
    const affords = budget(1000, 1000);
    let backlog = 0;
    const onPayload = (payload) => {
      if (closed || payload.length > LARGEST) return;
      const calm = backlog < BACKLOG && affords(1 + payload.length / 8192);
      if (!calm && !(backlog < 2 * BACKLOG && favours(payload))) return;
      backlog++;
      // A copy, since the payload may be a view that keeps a far larger buffer alive.
      const bytes = new Uint8Array(payload);
      inTurn(() => read(bytes)).then(() => backlog--);
    };
    const relay = new Relay(address, topic, onPayload, () => {
      if (relay.up) greet(relay);
      report();
    });
    return relay;
  }

  const relays = RELAYS.map(open);
  const firstWord = setTimeout(report, FIRST_WORD_MS);
  const wake = () => document.hidden || relays.forEach((relay) => relay.wake());
  const online = () => relays.forEach((relay) => relay.wake());
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", online);

  return {
    publish: (to, payload) => relays.forEach((relay) => relay.publish(to, payload)),

    /** With a `farewell(relay)`, those that are not connected get a little longer to take it. */
    close(farewell) {
      closed = true;
      clearTimeout(firstWord);
      document.removeEventListener("visibilitychange", wake);
      removeEventListener("online", online);
      greet = (relay) => {
        farewell?.(relay);
        relay.close();
      };
      relays.filter((relay) => relay.up || !farewell).forEach(greet);
      setTimeout(() => relays.forEach((relay) => relay.close()), LINGER_MS);
    },
  };
}
