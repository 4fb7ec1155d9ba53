// The channel, and beside it the parts from which a dishonest guest would build its messages.
export * from "../../../../game/ui/js/room/index.js";
export * as boxes from "../../../../game/ui/js/room/boxes.js";
export * as bytes from "../../../../game/ui/js/room/bytes.js";
export { Beacons } from "../../../../game/ui/js/room/beacons.js";
export * as keys from "../../../../game/ui/js/room/keys.js";
export * as messages from "../../../../game/ui/js/room/messages.js";
