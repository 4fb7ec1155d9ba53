// A beacon shows who hosts. It is a chain of signed words: the founder's, then each by an heir whom
// the word before names. A word is a public key, a signature, and what is signed.
import { concat, hex, split, unhex, utf8, view } from "./bytes.js";
import { budget } from "./flow.js";
import { ID, PUBLIC_KEY, SIGNATURE, idOf, pairKeys, secretOfKey, sign, verify } from "./keys.js";

const LONGEST_CHAIN = 64;
const MOST_HEIRS = 255;
const KEPT = 256;
const [TIME, TERM, HANDS, ENDED, HEIR_COUNT, HEIRS] = [0, 8, 12, 16, 17, 18];

function writeContent({ time, term, hands, ended, heirs }) {
  const head = new Uint8Array(HEIRS);
  view(head).setFloat64(TIME, time);
  view(head).setUint32(TERM, term);
  view(head).setUint32(HANDS, hands);
  head[ENDED] = ended;
  head[HEIR_COUNT] = heirs.length;
  return concat(head, ...heirs.map(unhex));
}

/** Cut a chain into its words, without judging them. */
function wordsOf(chain) {
  const words = [];
  while (chain.length) {
    const [publicKey, signature, rest] = split(chain, PUBLIC_KEY, SIGNATURE);
    const size = HEIRS + ID * rest[HEIR_COUNT];
    if (!(size <= rest.length) || words.length === LONGEST_CHAIN) throw new RangeError("No chain.");
    const [content, later] = split(rest, size);
    words.push({
      bytes: concat(publicKey, signature, content),
      publicKey,
      signature,
      content,
      time: view(content).getFloat64(TIME),
      term: view(content).getUint32(TERM),
      hands: view(content).getUint32(HANDS),
      ended: Boolean(content[ENDED]),
      heirs: hex(content.subarray(HEIRS)).match(/.{16}/g) ?? [],
    });
    chain = later;
  }
  return words;
}

/** Set a key of a map, and forget the key that was set longest ago if there are too many. */
function keep(map, key, value) {
  map.delete(key);
  map.set(key, value);
  if (map.size > KEPT) map.delete(map.keys().next().value);
}

/** Writes this device's beacons and verifies everyone's. It remembers each host's latest. */
export class Beacons {
  #me;
  #secret;
  #hosts = new Map();
  #signers = new Map();
  #time = 0;

  constructor(me, secret) {
    this.#me = me;
    this.#secret = secret;
  }

  /** Give {time, ended, keys, affordsAnswer} for a host whose beacon has been heard. */
  of(id) {
    return this.#hosts.get(id);
  }

  /** Give what `write` needs. Throws unless the proof lets this device lead. */
  claim(proof, term, hands, heirs) {
    const words = wordsOf(unhex(proof ?? ""));
    const own = words.findIndex(({ publicKey }) => hex(publicKey) === hex(this.#me.publicKey));
    const before = own < 0 ? words : words.slice(0, own);
    const named = before.at(-1)?.heirs.includes(this.#me.id) ?? this.#me.secret === this.#secret;
    if (!named || before.length === LONGEST_CHAIN) throw new RangeError("No right to lead.");
    const areIds = heirs.every((id) => /^[0-9a-f]{16}$/.test(id));
    if (!areIds || heirs.length > MOST_HEIRS) throw new RangeError("Heirs are up to 255 ids.");
    return { before: before.map(({ bytes }) => hex(bytes)), term, hands, heirs, ended: false };
  }

  async write(claim) {
    this.#time = Math.max(Date.now(), this.#time + 1, (this.of(this.#me.id)?.time ?? 0) + 1);
    const before = claim.before.map(unhex);
    const content = writeContent({ ...claim, time: this.#time });
    const signature = await sign(this.#me, this.#signed(before.at(-1), content));
    return concat(...before, this.#me.publicKey, signature, content);
  }

  /** Describe a beacon. Rejects unless it is true, and later than its signer's latest. */
  async read(chain) {
    const words = wordsOf(chain);
    const { publicKey, time, term, hands, heirs, ended } = words.at(-1);
    const host = await idOf(publicKey);
    if (time <= this.of(host)?.time) throw new Error("Not this host's latest word.");
    const line = [];
    for (const [at, word] of words.entries()) {
      line.push([await this.#signerOf(word, words[at - 1]), word.term, word.time]);
    }
    const known = this.of(host) ?? {
      keys: await pairKeys(this.#me, publicKey, this.#secret + host),
      affordsAnswer: budget(0.2, 1),
    };
    keep(this.#hosts, host, { ...known, time, ended });
    return { host, term, hands, time, heirs, ended, proof: hex(chain), line };
  }

  /** A signature covers the word before, so nobody can move a word to another chain. */
  #signed(before, content) {
    return concat(utf8("presidente beacon"), unhex(this.#secret), before ?? [], content);
  }

  async #signerOf(word, before) {
    const name = `${hex(before?.bytes ?? [])} ${hex(word.bytes)}`;
    const id = this.#signers.get(name) ?? (await this.#verify(word, before));
    keep(this.#signers, name, id);
    return id;
  }

  async #verify({ publicKey, signature, content, time }, before) {
    const id = await idOf(publicKey);
    const holds =
      Number.isSafeInteger(time) &&
      (before ? before.heirs.includes(id) : (await secretOfKey(publicKey)) === this.#secret) &&
      (await verify(publicKey, signature, this.#signed(before?.bytes, content)));
    if (!holds) throw new Error("Not the word of the founder or of an heir.");
    return id;
  }
}
