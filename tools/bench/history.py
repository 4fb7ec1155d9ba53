"""What 10,000 stored hands cost: start-up, a move, and room in the storage."""

from operator import truediv
from statistics import fmean, median

from playwright.sync_api import Page

from game.bots.levels import choose
from game.records.code import write_code
from game.records.history import Entry
from game.rules.hand import Hand
from game.session.history import History
from game.session.ports import MemoryStorage
from tools.bench.ladder import classic_deal
from tools.bench.report import Report
from tools.bench.site import visit
from tools.bench.startup import STOPWATCH, time_to_cards
from tools.player import run_to, settle

HANDS = 10_000
_VISITS = 25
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
    return History(MemoryStorage(), print).new_pages(entries)


def _visit(page: Page, address: str) -> tuple[float, float]:
    start = time_to_cards(page, address)
    page.evaluate(_TIME_MOVES)
    run_to(page, "hand-over")
    # The page's clock ticks in tenths of a millisecond, too coarse for the median of such moves.
    return start, fmean(page.evaluate("moves"))


def measure(report: Report) -> None:
    with visit() as (page, pages):
        page.add_init_script(STOPWATCH)
        # Two names for one server are two origins, each with a storage of its own.
        empty = f"{pages.origin}/president/?pace=instant"
        full = empty.replace("localhost", "127.0.0.1")
        for address in (empty, full):
            page.goto(address)
            page.wait_for_selector("body[data-offline=ready]", state="attached")
        page.evaluate(_STORE, list(_pages().items()))
        report.at_most("Share of the storage used", page.evaluate(_SHARE_USED), 0.5)

        starts: dict[str, list[float]] = {empty: [], full: []}
        moves: dict[str, list[float]] = {empty: [], full: []}
        for number in range(_VISITS):
            for address in (empty, full) if number % 2 else (full, empty):
                start, move = _visit(page, f"{address}&seed={number}")
                starts[address].append(start)
                moves[address].append(move)
        for name, times in (("Start-up", starts), ("A move", moves)):
            ratio = median(map(truediv, times[full], times[empty]))
            report.at_most(f"{name}, as a share of that with no history", ratio, 1.1)

        page.goto(full)
        settle(page)
        page.click("#open-games")
        listed = int("".join(filter(str.isdigit, page.inner_text("#sheet h3"))))
        report.at_least("Hands in the list", listed, HANDS + _VISITS)
