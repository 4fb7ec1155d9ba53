// What mqtt expects of Node. Its own browser build ticks on timers, which cost milliseconds
// a message, and a second in a hidden tab.
import process from "process/browser.js";

process.nextTick = (action, ...values) => queueMicrotask(() => action(...values));

export { Buffer } from "buffer";
export { process };
export const setImmediate = (action) => setTimeout(action);
