// One tab at a time for a job.

/** Take the lock from any other tab. Resolves when another takes it, and only then. */
export function holdUntilTaken(name) {
  const forever = () => new Promise(() => {});
  // Where storage is blocked the request is refused, and no tab shares anything with this one.
  return navigator.locks
    .request(name, { steal: true }, forever)
    .catch((error) => error.name === "AbortError" || forever());
}
