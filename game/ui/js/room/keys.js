// Identities, and the keys that follow from them and from a room's secret.
import { hex, unhex, utf8 } from "./bytes.js";

export const PUBLIC_KEY = 65;
export const SIGNATURE = 64;
export const ID = 8;
export const SECRET = 16;
export const SHARED_KEY = 16;
const CODE_ROUNDS = 600_000;
const ECDH = { name: "ECDH", namedCurve: "P-256" };
const ECDSA = { name: "ECDSA", namedCurve: "P-256", hash: "SHA-256" };
const AES = { name: "AES-GCM", length: 256 };
const { subtle } = crypto;

export async function newIdentity() {
  const { privateKey } = await subtle.generateKey(ECDH, true, ["deriveBits"]);
  const { x, y, d } = await subtle.exportKey("jwk", privateKey);
  return [x, y, d].join(".");
}

export async function readIdentity(identity) {
  const [x, y, d] = identity.split(".");
  const point = { kty: "EC", crv: "P-256", x, y };
  const shown = await subtle.importKey("jwk", point, ECDH, true, []);
  const publicKey = new Uint8Array(await subtle.exportKey("raw", shown));
  return {
    publicKey,
    id: await idOf(publicKey),
    secret: await secretOfKey(publicKey),
    agreeing: await subtle.importKey("jwk", { ...point, d }, ECDH, false, ["deriveBits"]),
    signing: await subtle.importKey("jwk", { ...point, d }, ECDSA, false, ["sign"]),
  };
}

const hash = async (bytes, length) =>
  hex(new Uint8Array(await subtle.digest("SHA-256", bytes), 0, length));

export const secretOfKey = (publicKey) => hash(publicKey, SECRET);
export const idOf = (publicKey) => hash(publicKey, ID);
export const secretOf = async (identity) => (await readIdentity(identity)).secret;

async function expand(material) {
  const root = await subtle.importKey("raw", material, "HKDF", false, ["deriveBits", "deriveKey"]);
  const salt = utf8("presidente room 1");
  const hkdf = (use) => ({ name: "HKDF", hash: "SHA-256", salt, info: utf8(use) });
  return {
    name: async (use) => hex(new Uint8Array(await subtle.deriveBits(hkdf(use), root, 128))),
    key: (use) => subtle.deriveKey(hkdf(use), root, AES, false, ["encrypt", "decrypt"]),
  };
}

async function waysOf(material) {
  const { name, key } = await expand(material);
  const way = async (to) => ({ topic: await name(`topic ${to}`), key: await key(`room ${to}`) });
  return { toHost: await way("to host"), toGuests: await way("to guests") };
}

/** What everyone with the link has: a topic and a key for each direction. */
export async function roomOf(secret) {
  if (!/^[0-9a-f]{32}$/.test(secret)) throw new RangeError("A secret is 32 hex digits.");
  return waysOf(unhex(secret));
}

/** The same for everyone with a spoken code. It is slow on purpose. */
export async function codeOf(code) {
  const root = await subtle.importKey("raw", utf8(code), "PBKDF2", false, ["deriveBits"]);
  const salt = utf8("presidente code 1");
  const stretch = { name: "PBKDF2", hash: "SHA-256", salt, iterations: CODE_ROUNDS };
  return waysOf(await subtle.deriveBits(stretch, root, 256));
}

/**
 * What only a host and one guest have: a key for each direction. `place` names the room and the
 * host, so that when two devices swap roles, neither takes its own old messages for the other's.
 */
export async function pairKeys(me, publicKey, place) {
  const other = await subtle.importKey("raw", publicKey, ECDH, false, []);
  const shared = await subtle.deriveBits({ ...ECDH, public: other }, me.agreeing, 256);
  const { key } = await expand(shared);
  return { toHost: await key(`to host ${place}`), toGuest: await key(`to guest ${place}`) };
}

export const sharedKeyOf = (bytes) =>
  subtle.importKey("raw", bytes, AES.name, false, ["encrypt", "decrypt"]);

const gcm = (iv, more) => ({ name: AES.name, iv, ...(more && { additionalData: more }) });

export const seal = async (key, iv, bytes, additionalData) =>
  new Uint8Array(await subtle.encrypt(gcm(iv, additionalData), key, bytes));

/** Rejects unless the bytes were sealed with this very key, nonce and additional data. */
export const unseal = async (key, iv, bytes, additionalData) =>
  new Uint8Array(await subtle.decrypt(gcm(iv, additionalData), key, bytes));

export const sign = async (me, bytes) =>
  new Uint8Array(await subtle.sign(ECDSA, me.signing, bytes));

export async function verify(publicKey, signature, bytes) {
  const key = await subtle.importKey("raw", publicKey, ECDSA, false, ["verify"]);
  return subtle.verify(ECDSA, key, signature, bytes);
}
