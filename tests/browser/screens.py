"""Finding positions to show, and reading the page."""

from game.rules.options import CLASSIC
from tests.helpers import random_hand
from tools.site.files import NODE_MODULES

PHONE, LANDSCAPE, DESKTOP = SIZES = (360, 640), (740, 360), (1280, 800)
PREFIX = "presidente:/president/:"


def find(wanted, rules=CLASSIC):
    """Find a position, from a whole deal, where it is the player's move and `wanted(view)` holds."""
    return next(
        hand
        for seed in range(5000)
        for hand in random_hand(rules, seed)
        if hand.turn == 0 and wanted(hand.view(0))
    )


def causing(kind, view, **fields):
    """Find a legal move that causes an event of `kind`."""
    for move in view.legal_moves():
        for event in view.table.apply(move)[1]:
            if isinstance(event, kind) and all(getattr(event, k) == v for k, v in fields.items()):
                return move
    return None


def select(page, move):
    while len(selected(page)) != len(move):
        page.click(f'[data-card="{move[0]}"]')


def cards(page, selector=""):
    return page.eval_on_selector_all(
        f"#hand [data-card]{selector}", "c => c.map(e => e.dataset.card)"
    )


def selected(page):
    return cards(page, "[aria-pressed=true]")


def seats(page, key):
    script = (
        "(all, key) => Object.fromEntries(all.map(e => [e.dataset.seat, e.dataset[key] ?? null]))"
    )
    found = page.eval_on_selector_all("[data-seat]", script, key)
    return [found[seat] and int(found[seat]) for seat in sorted(found)]


def stored(page, key="match"):
    return page.evaluate("key => localStorage.getItem(key)", PREFIX + key)


def violations(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate((NODE_MODULES / "axe-core" / "axe.min.js").read_text())
    found = page.evaluate("axe.run({preload: false})")["violations"]
    return [(v["id"], [node["target"] for node in v["nodes"]][:3]) for v in found]


_FAULTS = """(mayScroll) => {
  const faults = [], root = document.documentElement, name = (e) => e.id || e.className || e.tagName;
  if (root.scrollWidth > innerWidth) faults.push("scrolls sideways");
  if (!mayScroll && root.scrollHeight > innerHeight) faults.push(`scrolls by ${root.scrollHeight - innerHeight}`);
  const top = document.querySelector("dialog[open]") ?? document.querySelector("#screen");
  const shown = (e) => e.checkVisibility({visibilityProperty: true}) && !e.closest("[inert], svg, option");
  const all = [...top.querySelectorAll("*")].filter(shown), box = (e) => e.getBoundingClientRect();
  for (const e of all) {
    const b = box(e), style = getComputedStyle(e);
    if (b.width && (b.left < -1 || b.right > innerWidth + 1)) faults.push(`${name(e)} is off screen`);
    if (!mayScroll && top.id == "screen" && b.bottom > innerHeight + 1) faults.push(`${name(e)} is below`);
    const words = [...e.childNodes].some((n) => n.nodeType == 3) && e.clientWidth;
    if (words && e.scrollWidth > e.clientWidth + 1 && (!mayScroll || style.textOverflow != "ellipsis"))
      faults.push(`${name(e)} cuts "${e.textContent}"`);
    if (e.matches("button:not(.card), input, select, a") && Math.min(b.width, b.height) < 43.5)
      faults.push(`${name(e)} is too small`);
  }
  const parts = all.filter((e) => e.matches(
    ".seat .avatar, .count, .plate, .play[data-depth='0'], .note, .tags, .discard, .heading, .prompt, .dock .button"));
  for (const a of parts) for (const b of parts) {
    const p = box(a), q = box(b), apart = a.closest(".seat") != b.closest(".seat") || !a.closest(".seat");
    const across = Math.min(p.right, q.right) - Math.max(p.left, q.left);
    const down = Math.min(p.bottom, q.bottom) - Math.max(p.top, q.top);
    if (a != b && apart && across > 2 && down > 2) faults.push(`${name(a)} overlaps ${name(b)}`);
  }
  return faults;
}"""


def layout_faults(page, sizes=SIZES, may_scroll=False):
    faults = []
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(
            "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
        )
        faults += [f"{width}x{height}: {fault}" for fault in page.evaluate(_FAULTS, may_scroll)]
    return faults
