// All the relays at once, as one link. The build defines RELAYS: [url].
import { budget, queue } from "./flow.js";
import { LARGEST } from "./messages.js";
import { Relay } from "./relay.js";

const FIRST_WORD_MS = 4000;
const LINGER_MS = 5000;
const BACKLOG = 500;

/** Dial every relay. `greet(relay)` follows each connection. Listen to a topic straight away. */
export function openRelays({ greet, onLink }) {
  const inTurn = queue();
  const readers = new Map();
  const anyUp = () => relays.some((relay) => relay.up);
  let linked;
  let closed = false;

  function report() {
    if (closed || anyUp() === linked) return;
    linked = anyUp();
    if (!linked) relays.forEach((relay) => relay.hurry());
    onLink(linked);
  }

  function open(address) {
    const affords = budget(1000, 1000);
    let backlog = 0;
    const onPayload = (topic, payload) => {
      const { read, favours } = readers.get(topic) ?? {};
      if (closed || !read || payload.length > LARGEST) return;
      const calm = backlog < BACKLOG && affords(1 + payload.length / 8192);
      if (!calm && !(backlog < 2 * BACKLOG && favours?.(payload))) return;
      backlog++;
      // A copy, since the payload may be a view that keeps a far larger buffer alive.
      const bytes = new Uint8Array(payload);
      inTurn(() => read(bytes)).then(() => backlog--);
    };
    const onChange = () => {
      if (relay.up) greet(relay);
      if (relay.up || linked) report();
    };
    const topics = () => [...readers.keys()];
    const relay = new Relay(address, { topics, isNeeded: () => !anyUp(), onPayload, onChange });
    return relay;
  }

  const relays = RELAYS.map(open);
  const firstWord = setTimeout(report, FIRST_WORD_MS);
  const wake = () => document.hidden || relays.forEach((relay) => relay.wake());
  const online = () => relays.forEach((relay) => relay.wake());
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", online);

  return {
    each: (action) => relays.forEach(action),

    /**
     * `read(payload)` is awaited for one payload at a time, and rejects garbage. While a relay
     * is flooded, only what `favours(payload)` is read.
     */
    listen(topic, read, favours) {
      if (readers.has(topic)) return;
      readers.set(topic, { read, favours });
      relays.forEach((relay) => relay.subscribe(topic));
    },

    ignore(topic) {
      if (readers.delete(topic)) relays.forEach((relay) => relay.unsubscribe(topic));
    },

    /** A relay that has yet to send what it was given before is skipped. */
    publish(topic, ...payloads) {
      for (const relay of relays.filter((relay) => relay.isReady())) {
        payloads.forEach((payload) => relay.publish(topic, payload));
      }
    },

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
