"""The expert in the browser: its time for a move, its hold on the page, and its weight."""

import zlib

from tools.bench.report import Report, percentile
from tools.bench.site import RUN_PYTHON, visit
from tools.bench.table import watch_play
from tools.bootstrap import ROOT
from tools.player import settle

_TIMING = """
import time
from game.rules.deal import next_deal
from game.bots.levels import choose
from game.rules.hand import Hand
from game.rules.match import Match

times = []
for number in range(60):
    hand = Hand.start(next_deal(Match(results=((0, 1, 2, 3),) * (number % 2)), str(number)))
    while hand.turn is not None:
        view = hand.view(hand.turn)
        began = time.perf_counter()
        move = choose("expert", view)
        if len(view.legal_moves()) > 1 or (view.gift and not view.gift.forced):
            times.append(1000 * (time.perf_counter() - began))
        hand = hand.apply(move)[0]
times
"""


def measure(report: Report) -> None:
    with visit() as (page, pages):
        page.goto(f"{pages.origin}/president/?seed=bench&level=expert")
        settle(page)
        watch_play(page, 40)
        longest = max(page.evaluate("frames_"))
        times = page.evaluate(RUN_PYTHON, _TIMING)
    report.at_most("Expert's unforced move, median", percentile(times, 0.5), 10, " ms")
    report.at_most("Expert's unforced move, 99th percentile", percentile(times, 0.99), 100, " ms")
    report.at_most("Longest frame at a table of experts", longest, 50, " ms")
    weights = zlib.compress((ROOT / "game/bots/expert/weights.bin").read_bytes(), 9)
    report.at_most("Weights in the download", len(weights) / 1000, 400, " KB")
