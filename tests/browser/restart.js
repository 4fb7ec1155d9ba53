// Lets a test start the game again in a page whose Python is already running.
// `stopGame` puts the page back as it was when Python became ready, before the game's first line.
addEventListener("py:ready", () => {
  const undo = [];
  const noting = (owner, name, undoer) => {
    const real = owner[name];
    owner[name] = function (...given) {
      const result = real.apply(this, given);
      undoer(this ?? window, given, result);
      return result;
    };
  };
  const closing = (name, close) => {
    window[name] = new Proxy(window[name], {
      construct(Class, given) {
        const made = new Class(...given);
        undo.push(() => close(made));
        return made;
      },
    });
  };
  const elements = new Map(
    [...document.querySelectorAll("html, body, body *")].map((element) => [
      element,
      [[...element.attributes].map(({ name, value }) => [name, value]), [...element.childNodes]],
    ]),
  );

  noting(EventTarget.prototype, "addEventListener", (target, given) => {
    const lasts = target === window || target === document || elements.has(target);
    if (lasts || target instanceof WebSocket) undo.push(() => target.removeEventListener(...given));
  });
  const deaf = { onopen: null, onmessage: null, onerror: null, onclose: null, send() {} };
  closing("WebSocket", (socket) => Object.assign(socket, deaf).close());
  for (const name of ["setTimeout", "setInterval"])
    noting(window, name, (_window, _given, timer) => undo.push(() => clearTimeout(timer)));
  noting(window, "requestAnimationFrame", (_window, _given, frame) =>
    undo.push(() => cancelAnimationFrame(frame)),
  );
  for (const { prototype } of [MutationObserver, ResizeObserver, IntersectionObserver])
    noting(prototype, "observe", (observer) => undo.push(() => observer.disconnect()));
  // One that is left open goes on rendering silence for as long as the page lasts.
  closing("AudioContext", (audio) => audio.close().catch(() => {}));

  // Tests listen in by replacing the browser's functions, and keep their notes in globals.
  const prototypes = Object.getOwnPropertyNames(window)
    .filter((name) => /^[A-Z]/.test(name))
    .map((name) => window[name]?.prototype);
  const owners = [window, document, navigator, history, crypto, presidente, Date, navigator.storage,
    ...prototypes];
  const originals = owners
    .filter(Boolean)
    .map((owner) => [owner, Object.getOwnPropertyDescriptors(owner)]);

  window.stopGame = () => {
    for (const [owner, properties] of originals) {
      for (const name of Object.getOwnPropertyNames(owner))
        if (!Object.hasOwn(properties, name) && !/^(axe|stopGame|__)/.test(name)) delete owner[name];
      for (const [name, was] of Object.entries(properties)) {
        if (!was.get && typeof was.value !== "function") continue;
        const now = Object.getOwnPropertyDescriptor(owner, name);
        if (now?.value !== was.value || now.get !== was.get) Object.defineProperty(owner, name, was);
      }
    }
    for (const step of undo.splice(0)) step();
    document.querySelector("dialog[open]")?.close();
    for (const [element, [attributes, children]] of elements) {
      for (const name of element.getAttributeNames()) element.removeAttribute(name);
      for (const [name, value] of attributes)
        // The Content-Security-Policy refuses a style that is set as an attribute.
        if (name === "style") element.style.cssText = value;
        else element.setAttribute(name, value);
      const now = [...element.childNodes];
      if (now.length !== children.length || now.some((child, at) => child !== children[at]))
        element.replaceChildren(...children);
    }
    // The next Tab goes to the first control, as in a new page.
    document.body.tabIndex = -1;
    document.body.focus();
    document.body.removeAttribute("tabindex");
    document.body.blur();
    getSelection().removeAllRanges();
    scrollTo(0, 0);
  };
}, { capture: true, once: true });
