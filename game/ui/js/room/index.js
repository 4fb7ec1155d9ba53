// The channel under a room, loaded only when one is opened or joined.
// See docs/contributors/room-channel.md.
export { newIdentity, secretOf } from "./keys.js";
export { open } from "./endpoint.js";
export { fetchInvitation } from "./codes.js";
export { testRelays } from "./relay-test.js";
