"""Finding positions to show, and reading the page."""

from datetime import datetime
from functools import cache
from itertools import zip_longest
from pathlib import Path

from game.formats.hand_code import rules_of
from game.formats.hand_record import HAND, HandRecord
from game.formats.match import MATCH
from game.match.ids import id_from
from game.match.players import against
from game.match.state import MatchState
from game.rules.match import ScoreSheet
from game.rules.options import CLASSIC
from game.table.presses import DOUBLE_TAP
from tools.past import IN_THE_INBOX
from tools.player import close_dialog, reach
from tools.random_play import random_hand
from tools.site.files import NODE_MODULES

PHONE, LANDSCAPE, DESKTOP = SIZES = (360, 640), (740, 360), (1280, 800)
EVERY_SIZE = (*SIZES, (320, 568), (390, 844), (568, 320), (640, 360), (768, 1024), (1024, 600))
PHONE_VIEW = {"width": PHONE[0], "height": PHONE[1]}
PREFIX = "presidente:/president/:"
INTERPRETER = "**/pyodide.asm.bin"
"""The largest file, without which Python cannot start."""
NOTE_PRESSES = """{
  window.stirredAt = 0;
  const note = (time) => (stirredAt = Math.max(stirredAt, time, performance.now()));
  for (const type of ["click", "keydown", "touchend"])
    addEventListener(type, (event) => note(event.timeStamp), true);
  new MutationObserver(() => {
    if (!["waiting", "turn", "exchange"].includes(document.body.dataset.state)) note(0);
  }).observe(document, {subtree: true, attributeFilter: ["data-state"]});
}"""
"""Notes the time of the last press, or of the last state whose buttons may come up unasked."""
UNPAINTED = """{
  document.adoptedStyleSheets = [
    "*, ::before, ::after { background-size: 0 !important; mask-size: 0 !important }",
    "html { opacity: 0 }",
  ].map((rule) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(rule);
    return sheet;
  });
}"""
"""Spares the browser the pixels. The page is still laid out and animated, and takes real clicks."""


def ready_for_a_tap(page):
    """Wait until the game would no longer take a tap for the second half of a double tap."""
    page.wait_for_function("ms => performance.now() - stirredAt > ms", arg=1000 * DOUBLE_TAP)


def find(wanted, rules=CLASSIC, first_seed=0):
    """Find a position of a whole deal where the player is to move and `wanted(view)` holds.

    A `first_seed` spares the search for a rare one.
    """
    hands = (hand for seed in range(first_seed, 5000) for hand in _turns(rules, seed))
    return next(hand for hand in hands if wanted(hand.view(0)))


@cache
def _turns(rules, seed):
    return [hand for hand in random_hand(rules, seed) if hand.turn == 0]


def causing(kind, view, **fields):
    """Find a legal move that causes an event of `kind`."""
    for move in view.legal_moves():
        for event in view.table.apply(move)[1]:
            if isinstance(event, kind) and all(getattr(event, k) == v for k, v in fields.items()):
                return move
    return None


def saved(hand, match=None, names=()):
    seated = zip_longest(
        against(("casual",) * (len(hand.hands) - 1)), names[: len(hand.hands)], fillvalue=""
    )
    players = tuple(player._replace(name=name) for player, name in seated)
    sheet = match or ScoreSheet(hand.deal.rules)
    return MATCH.write(MatchState("seed", players, sheet, hand, id_from(repr((sheet, hand.deal)))))


def past_hand(code, time, place=0, level="casual", assisted=False):
    """Make the record of a match of one hand."""
    players = against((level,) * (rules_of(code).players - 1))
    return HandRecord(id_from(str(time)), 0, time, code, place, level, players, assisted=assisted)


def sit_again(page, hand, match=None, names=(), language=None):
    """Go from the table to another match by way of the menu, which spares loading the page."""
    page.dispatch_event("#to-menu", "click")
    if language:
        reach(page, f"#menu-language-{language}")
        close_dialog(page)
    keep = "([key, text]) => localStorage.setItem(key, text)"
    page.evaluate(keep, [f"{PREFIX}match", saved(hand, match, names)])
    page.dispatch_event("#continue", "click")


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
    return [found[seat] and int(found[seat]) for seat in sorted(found, key=int)]


def stored(page, key="match"):
    return page.evaluate("key => localStorage.getItem(key)", PREFIX + key)


def archived(page):
    """Wait until the inbox is empty, and give the latest thousand hands of the archive."""
    page.wait_for_function(f"() => ({IN_THE_INBOX})() === 0")
    rows = page.evaluate("presidente.database.latestRows(1000, '')").splitlines()
    return tuple(HAND.read(row.split("\t")[-1]) for row in rows)


def frozen_at(moment):
    """Give a script that stops the game's calendar at a moment written in ISO 8601."""
    return f"void (Date.now = () => {1000 * datetime.fromisoformat(moment).timestamp()})"


_AXE = """async (only) => {
  const options = {preload: false, resultTypes: ["violations"], ...(only && {runOnly: only})};
  // Axe would read the colours of what is fading in as they are at this moment.
  for (const animation of document.getAnimations())
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  // Axe would take what is transparent for hidden, and pass it.
  const transparent = document.adoptedStyleSheets.pop();
  const {violations} = await axe.run(options);
  if (transparent) document.adoptedStyleSheets.push(transparent);
  return violations.map(({id, nodes}) => [id, nodes.slice(0, 3).map(({target}) => target)]);
}"""


def violations(page, only=None):
    """Run all of axe's rules, or `only` these."""
    if not page.evaluate("'axe' in window"):
        page.evaluate((NODE_MODULES / "axe-core" / "axe.min.js").read_text())
    return [*map(tuple, page.evaluate(_AXE, only))]


_FAULTS = f"""async (terms) => {{
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  return ({Path(__file__).with_name("layout_faults.js").read_text()})(terms);
}}"""


def layout_faults(page, sizes=SIZES, may_scroll=False, typed=()):
    """Only the `typed` names may end in an ellipsis."""
    faults = []
    for width, height in sizes:
        if page.viewport_size != (size := {"width": width, "height": height}):
            page.set_viewport_size(size)
        found = page.evaluate(_FAULTS, [may_scroll, typed])
        faults += [f"{width}x{height}: {fault}" for fault in found]
    return faults
