// Stands in for mqtt's worker-timers, whose blob: worker the Content-Security-Policy forbids.
export const setInterval = (action, time) => globalThis.setInterval(action, time);
export const clearInterval = (timer) => globalThis.clearInterval(timer);
