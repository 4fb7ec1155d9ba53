// The guests whose keys the host remembers. Anyone with the link can make up keys without end,
// so strangers share their budgets, and are forgotten before anyone whom the host has written to.
import { hex } from "./bytes.js";
import { budget } from "./flow.js";
import { idOf, pairKeys, unseal } from "./keys.js";
import { unpad } from "./messages.js";
import { Seen, runOf } from "./nonces.js";

const KEYS_KEPT = 64;

export class Guests {
  #me;
  #secret;
  #byKey = new Map();
  #affordsNewKey = budget(20, 40);
  #affordsStranger = budget(60, 120);
  #writings = 0;

  constructor(me, secret) {
    this.#me = me;
    this.#secret = secret;
  }

  /** Give {id, text} for a letter that is true, new and within its writer's budget. */
  async read(publicKey, nonce, sealed) {
    const name = hex(publicKey);
    const guest = this.#byKey.get(name) ?? (await this.#meet(publicKey));
    if (!guest || guest.seen.has(nonce)) return;
    const text = unpad(await unseal(guest.keys.toHost, nonce, sealed));
    guest.seen.add(nonce);
    if (!this.#byKey.has(name)) this.#remember(name, guest);
    const afforded = guest.affords() && (guest.writtenTo || this.#affordsStranger());
    if (afforded) return { id: guest.id, text };
  }

  /** Give the key for a box to this guest, if it is known. */
  writeTo(id) {
    const guest = [...this.#byKey.values()].find((guest) => guest.id === id);
    if (guest) guest.writtenTo = ++this.#writings;
    return guest?.keys.toGuest;
  }

  favours(payload) {
    const run = runOf(payload);
    const claims = (guest) => guest.writtenTo && guest.seen.latestRun === run && guest.reserve();
    return [...this.#byKey.values()].some(claims);
  }

  async #meet(publicKey) {
    if (!this.#affordsNewKey()) return;
    return {
      id: await idOf(publicKey),
      keys: await pairKeys(this.#me, publicKey, this.#secret + this.#me.id),
      seen: new Seen(),
      affords: budget(30, 60),
      reserve: budget(60, 60),
      writtenTo: 0,
    };
  }

  #remember(name, guest) {
    if (this.#byKey.size >= KEYS_KEPT) {
      const [[stalest]] = [...this.#byKey].sort(([, a], [, b]) => a.writtenTo - b.writtenTo);
      this.#byKey.delete(stalest);
    }
    this.#byKey.set(name, guest);
  }
}
