// Registers the service worker, and reports when the game is stored or a new version waits.

const CHECK_MINUTES = 30;

/** Resolves once the game is stored for offline play, and rejects where it cannot be. */
export const stored = async () => navigator.serviceWorker.ready;

/** Fetch any newer version, and load the page again in it. */
export async function reloadNewest() {
  try {
    const registration = await (await navigator.serviceWorker.getRegistration()).update();
    const worker = registration.installing ?? registration.waiting;
    while (worker && !["activated", "redundant"].includes(worker.state)) {
      if (worker.state === "installed") worker.postMessage("activate");
      await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
    }
  } catch {
    // With no worker the page comes from the server anyway, and offline there is nothing newer.
  }
  location.reload();
}

/** Called once the game is up, so that the worker finds the files in the HTTP cache. */
export async function keepOffline(onUpdate, beforeReload) {
  let registration;
  try {
    registration = await navigator.serviceWorker.register("sw.js");
  } catch {
    // Plain HTTP, a private window or blocked storage: the game plays on, online only.
    return;
  }
  if (!registration) return;
  const button = document.getElementById("update");
  let current = registration.active;
  let putOff;

  const verify = () => {
    if (registration.active?.state !== "activated") return;
    const { port1, port2 } = new MessageChannel();
    let answers = 0;
    port1.onmessage = ({ data: whole }) => {
      // The worker answers again after fetching what was lost.
      if (whole || ++answers === 2) port1.close();
      if (whole) document.body.dataset.offline = "ready";
      else delete document.body.dataset.offline;
    };
    registration.active.postMessage("verify", [port2]);
  };
  const offer = (isShown) => {
    if (button.hidden !== isShown) return;
    button.hidden = !isShown;
    // The offer takes a row of its own, and the table is laid out again in what is left.
    document.documentElement.toggleAttribute("data-update", isShown);
    dispatchEvent(new Event("resize"));
  };
  const newest = () => registration.waiting ?? registration.active;
  const report = () => {
    current ??= registration.active;
    // Another tab may have switched to the new version already; this one still runs the old.
    offer(Boolean(current) && ![current, putOff].includes(newest()));
    // As early as can be: in Chromium, a request made while the workers change over stalls the change.
    if (current && (registration.installing ?? registration.waiting)) onUpdate();
  };
  const changed = ({ target }) => {
    report();
    if (target.state === "activated") verify();
  };
  const watch = () => {
    for (const worker of [registration.installing, registration.waiting, registration.active]) {
      worker?.addEventListener("statechange", changed);
    }
    report();
  };
  registration.addEventListener("updatefound", watch);
  watch();
  verify();

  const reload = () => (beforeReload(), location.reload());
  button.onclick = () => {
    const worker = registration.waiting;
    if (!worker) return reload();
    worker.addEventListener("statechange", () => worker.state === "activated" && reload());
    worker.postMessage("activate");
  };
  document.getElementById("update-later").onclick = () => {
    putOff = newest();
    offer(false);
  };

  const check = () => {
    if (document.hidden) return;
    verify();
    registration.update().catch(() => {});
  };
  addEventListener("online", check);
  document.addEventListener("visibilitychange", check);
  setInterval(check, CHECK_MINUTES * 60_000);
}
