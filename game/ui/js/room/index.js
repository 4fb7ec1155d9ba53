// The channel under a room: docs/room-channel.md. Loaded only when a room is opened or joined.
export { newIdentity, secretOf } from "./keys.js";
export { host } from "./host.js";
export { join } from "./guest.js";
