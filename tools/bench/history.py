"""What 10,000 stored hands cost: start-up, a move, and room in the storage."""

from statistics import fmean, geometric_mean, median

from playwright.sync_api import Page

from game.bots.levels import choose
from game.records.code import write_code
from game.records.history import Entry
from game.rules.hand import Hand
from game.storage.history import paged
from tools.bench.ladder import classic_deal
from tools.bench.report import Report
from tools.bench.site import visit
from tools.bench.startup import STOPWATCH, time_to_cards
from tools.player import run_to, settle

HANDS = 10_000
_VISITS = 11
_STORE = (
    "pages => pages.forEach(([key, text]) => localStorage[presidente.storagePrefix + key] = text)"
)
_TIME_MOVES = """() => {
  window.moves = [];
  let began;
  addEventListener("click", () => (began = performance.now()), true);
  addEventListener("click", (e) => e.target.id == "play" && moves.push(performance.now() - began));
}"""
_SHARE_USED = """() => {
  const used = Object.entries(localStorage).flat().join("").length;
  let free = 0;
  for (let step = 1 << 23; step > 512; step >>= 1)
    try { localStorage.probe = "x".repeat(free + step); free += step; } catch {}
  delete localStorage.probe;
  return used / (used + free);
}"""


def _pages() -> dict[str, str]:
    played = []
    for number in range(100):
        hand = Hand.start(classic_deal(number))
        while hand.turn is not None:
            hand, _ = hand.apply(choose("casual", hand.view(hand.turn)))
        played.append((hand.table.finished.index(0), False, "casual", write_code(hand)))
    entries = [Entry(1_800_000_000 + 200 * n, *played[n % len(played)]) for n in range(HANDS)]
    return paged(entries, 0)


def _visit(page: Page, address: str) -> tuple[float, float]:
    """Time the start, and the mean move, which counts the one that adds the hand to the history."""
    start = time_to_cards(page, address)
    # The browser goes on compiling the runtime for a moment, which would be charged to the moves.
    page.wait_for_timeout(1000)
    page.evaluate(_TIME_MOVES)
    run_to(page, "hand-over")
    return start, fmean(page.evaluate("moves"))


def _ratios(page: Page, empty: str, full: str, history: dict[str, str]) -> tuple[float, float]:
    """Give the medians, for the start and for a move, of full over empty on the same deals."""
    for address in (empty, full):
        page.goto(address)
        page.wait_for_selector("body[data-offline=ready]", state="attached")
        page.evaluate("localStorage.clear()")
    page.evaluate(_STORE, list(history.items()))
    starts, moves = [], []
    for number in range(_VISITS):
        # Always change origin: a second visit running to the same one starts warmer.
        times = {address: _visit(page, f"{address}&seed={number}") for address in (empty, full)}
        starts.append(times[full][0] / times[empty][0])
        moves.append(times[full][1] / times[empty][1])
    return median(starts), median(moves)


def measure(report: Report) -> None:
    with visit() as (page, pages):
        page.add_init_script(STOPWATCH)
        # Two names for one server are two origins, each with a storage of its own. One may run
        # faster than the other, so each holds the history in turn.
        one, history = f"{pages.origin}/president/?pace=instant", _pages()
        other = one.replace("localhost", "127.0.0.1")
        rounds = (_ratios(page, other, one, history), _ratios(page, one, other, history))
        for name, ratios in zip(("Start-up", "A move"), zip(*rounds, strict=True), strict=True):
            report.note(
                f"{name}, with the history at each origin", f"{ratios[0]:.2f}; {ratios[1]:.2f}"
            )
            report.at_most(
                f"{name}, as a share of that with no history", geometric_mean(ratios), 1.1
            )

        page.goto(other)
        settle(page)
        report.at_most("Share of the storage used", page.evaluate(_SHARE_USED), 0.5)
        page.click("#open-games")
        listed = int("".join(filter(str.isdigit, page.inner_text("#sheet h3"))))
        report.at_least("Hands in the list", listed, HANDS + _VISITS)
