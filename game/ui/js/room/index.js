// The channel under a room: docs/room-channel.md. Loaded only when a room is opened or joined.
export { newIdentity, secretOf } from "./keys.js";
export { open } from "./endpoint.js";
export { fetchInvitation } from "./codes.js";
export { testRelays } from "./relay-test.js";
