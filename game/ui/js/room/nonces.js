// A nonce is a sender's random run, new at each page load, and a count. It also tells copies apart.
import { concat, hex, random, view } from "./bytes.js";

export const NONCE = 12;
const RUN = 8;
const RUNS_KEPT = 64;
const WINDOW = 256n;

export const runOf = (bytes) => hex(bytes.subarray(0, RUN));

export function nonces() {
  const run = random(RUN);
  let count = 0;
  return () => {
    const nonce = concat(run, [0, 0, 0, 0]);
    view(nonce).setUint32(RUN, ++count);
    return nonce;
  };
}

/** The nonces that one sender has used. One that is a whole window late counts as used. */
export class Seen {
  #runs = new Map();
  latestRun;

  #find(nonce) {
    const { top, marks } = this.#runs.get(runOf(nonce)) ?? { top: 0n, marks: 0n };
    return { top, marks, age: top - BigInt(view(nonce).getUint32(RUN)) };
  }

  has(nonce) {
    const { marks, age } = this.#find(nonce);
    return age >= WINDOW || (age >= 0n && (marks >> age) % 2n === 1n);
  }

  add(nonce) {
    const { top, marks, age } = this.#find(nonce);
    const kept = -age < WINDOW ? marks : 0n;
    const next =
      age >= 0n
        ? { top, marks: marks | (1n << age) }
        : { top: top - age, marks: BigInt.asUintN(Number(WINDOW), kept && kept << -age) | 1n };
    this.latestRun = runOf(nonce);
    this.#runs.delete(this.latestRun);
    this.#runs.set(this.latestRun, next);
    if (this.#runs.size > RUNS_KEPT) this.#runs.delete(this.#runs.keys().next().value);
  }
}
