"""Listing the legal plays of the hands that have most, in the browser."""

from tools.bench.report import Report, percentile
from tools.bench.site import RUN_PYTHON, visit
from tools.player import settle

_TIMING = """
import time
from game.rules.card import Card
from game.rules.options import Rules
from game.rules.table import Table

hearts, jokers = [rank + "h" for rank in "3456789TJQKA2"], ["*r", "*b"]
hands = (
    hearts + ["2c", "2d", "2s"] + jokers,
    hearts + ["3c", "4c", "5c"] + jokers,
    [rank + suit for rank in "QKA2" for suit in "cdsh"] + jokers,
    [rank + suit for rank in "789TJQKA" for suit in "ch"] + jokers,
)
hands = [tuple(map(Card, hand)) for hand in hands]
table = Table.opening(Rules(players=3, wild="twos", runs="higher", suit_lock=True), (18,) * 3, 0)

def timed(hand):
    began = time.perf_counter()
    table.legal_moves(hand)
    return 1000 * (time.perf_counter() - began)

[[len(table.legal_moves(hand)), [timed(hand) for _ in range(21)]] for hand in hands]
"""


def measure(report: Report) -> None:
    with visit() as (page, pages):
        page.goto(f"{pages.origin}/president/?pace=instant")
        settle(page)
        hands = page.evaluate(RUN_PYTHON, _TIMING)
    slowest, plays = max((percentile(times, 0.5), plays) for plays, times in hands)
    report.at_most(f"The {plays:,} leads of the slowest 18-card hand", slowest, 10, " ms")
