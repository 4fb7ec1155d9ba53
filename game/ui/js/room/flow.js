/** A token bucket: the function that it gives says whether `cost` more may be spent now. */
export function budget(perSecond, burst) {
  let left = burst;
  let then = performance.now();
  return (cost = 1) => {
    const now = performance.now();
    left = Math.min(burst, left + ((now - then) * perSecond) / 1000);
    then = now;
    if (left < cost) return false;
    left -= cost;
    return true;
  };
}

/** Runs asynchronous jobs one after another. One that fails is dropped. */
export function queue() {
  let last = Promise.resolve();
  return (job) => (last = last.then(job).catch(() => {}));
}
