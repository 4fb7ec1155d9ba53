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

/** Runs jobs in order, at most one in `time` ms. A job replaces one that waits under its name. */
export function pacer(time) {
  const waiting = new Map();
  let resting = false;

  function next() {
    const [[name, job] = []] = waiting;
    resting = waiting.delete(name);
    if (!resting) return;
    setTimeout(next, time);
    job();
  }

  return (name, job) => {
    waiting.set(name, job);
    if (!resting) next();
  };
}
