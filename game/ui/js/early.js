// Draws the first screen, or a room's entrance, before Python is up, and hands on what was done there.
// Each is JSON from game/ui/markup.py: the build's, or what Python stored during the last visit.

const byId = (id) => document.getElementById(id);

function element(part) {
  if (typeof part === "string") return part;
  const [name, attributes, ...children] = part;
  const node = document.createElement(name);
  for (const attribute of Object.entries(attributes)) node.setAttribute(...attribute);
  node.append(...children.map(element));
  return node;
}

/** Give the screen that this address will open on, if it can be known without Python. */
export function earlyScreen(read) {
  const { lang } = document.documentElement;
  const screens = BUILD.screens[lang];
  const names = [...new URLSearchParams(location.search).keys()];
  const invitation = location.hash.match(/^#room-([0-9a-f]{32})/i)?.[1].toLowerCase();
  if (invitation) {
    const isMember = ["room/as-guest", "room/as-host"].some((key) => read(key)?.secret === invitation);
    return !isMember && screens.invited && element(screens.invited);
  }
  if (names.includes("host")) return !read("room/as-host") && screens.hosting && element(screens.hosting);
  if (location.hash.startsWith("#room-") || names.some((name) => BUILD.links.includes(name))) return;
  const newcomers = element(screens.first);
  // To a player who has just updated, a newcomer's screen would say that all was lost.
  return keptScreen(read("first-screen"), newcomers) || (!["settings", "match"].some(read) && newcomers);
}

/** Say what a stored first screen is good for. */
export const stamp = () => ({
  version: BUILD.version,
  lang: document.documentElement.lang,
  day: new Date().toDateString(),
});

/** Give the stored first screen if it is sound and of this version and language. */
function keptScreen(kept, newcomers) {
  const { version, lang, day } = stamp();
  const today = (screen) => screen.querySelector("#open-daily");
  if (kept?.version !== version || kept.lang !== lang) return;
  try {
    const root = element(kept.screen);
    if (kept.day !== day) today(root).replaceWith(today(newcomers).cloneNode(true));
    return root.querySelector("#new") && root;
  } catch {
    return;
  }
}

/** Show `root`. Once Python has put up its own, that one gets the typing and the last tap. */
export function showEarly(root, settings) {
  const edited = new Set();
  let kept;
  byId("screen").append(root);
  document.documentElement.dataset.screen = root.id;
  if (byId("name")) {
    byId("name").value = settings?.name ?? "";
    byId(`face-${settings?.face}`)?.click();
  }
  root.addEventListener("input", ({ target }) => edited.add(target));
  root.addEventListener("click", (event) => {
    const button = event.target.closest("button");
    if (!button) return;
    event.preventDefault();
    kept?.removeAttribute("data-kept");
    (kept = button).setAttribute("data-kept", "");
    kept.style.setProperty("--loaded", byId("progress").value);
  });

  const observer = new MutationObserver(() => {
    const { state } = document.body.dataset;
    if (state === "loading") return;
    observer.disconnect();
    if (state === "failed") return;
    for (const box of edited) retype(box, byId(box.id));
    if (kept) byId(kept.id)?.click();
  });
  observer.observe(document.body, { attributeFilter: ["data-state"] });
}

function retype(from, to) {
  if (!to) return;
  if (from.type === "radio") return from.checked && to.click();
  to.value = from.value;
  to.setSelectionRange(from.selectionStart, from.selectionEnd);
  to.dispatchEvent(new Event("input", { bubbles: true }));
}
