// The connection test: a relay works if it gives back what was published to it.
import { hex, random } from "./bytes.js";
import { Relay } from "./relay.js";

const PATIENCE_MS = 8000;

export function testRelays(onResult) {
  const results = RELAYS.map(test);
  const report = () => onResult(JSON.stringify(results));
  report();

  function test(address) {
    const result = { name: new URL(address).hostname, works: null };
    const topic = hex(random(16));
    const timer = setTimeout(() => finish(false), PATIENCE_MS);
    const relay = new Relay(address, {
      topics: () => [topic],
      isNeeded: () => true,
      onPayload: () => finish(true),
      onChange: () => (relay.up ? relay.publish(topic, random(64)) : finish(false)),
    });

    function finish(works) {
      clearTimeout(timer);
      relay.close();
      result.works = works;
      report();
    }

    return result;
  }
}
