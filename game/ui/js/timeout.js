// Time limits that count only the seconds in which the page is awake and on show.

/** Call `expired` after so many seconds, counted again from each `restart()`, unless cancelled. */
export function timeout(seconds, expired) {
  let left = seconds;
  // A suspended page fires one tick when it wakes, however long it slept.
  const ticking = setInterval(() => {
    if (document.hidden || --left > 0) return;
    clearInterval(ticking);
    expired();
  }, 1000);
  return { restart: () => (left = seconds), cancel: () => clearInterval(ticking) };
}
