"""The expert in the browser: its time for a move, its hold on the page, and its weight."""

import zlib

from game.bots.expert.weights import PLAIN, POWERS
from tools.bench.report import Report, percentile
from tools.bench.site import RUN_PYTHON, visit
from tools.bench.table import watch_play
from tools.player import settle

_TARGETS = {"classic": (10, 100), "tycoon": (15, 150), "daifugo": (15, 150)}
_TIMING = """
import time
from game.rules.deal import next_deal
from game.bots.expert.network import shipped
from game.bots.levels import choose
from game.rules.hand import Hand
from game.rules.match import Length, ScoreSheet
from game.rules.options import PRESETS

times, rules = [], PRESETS[preset]
shipped(rules)
for number in range(30):
    sheet = ScoreSheet(rules, Length("hands", 2), ((0, 1, 2, 3),) * (number % 2))
    hand = Hand.start(next_deal(sheet, str(number)))
    while hand.turn is not None:
        view = hand.view(hand.turn)
        began = time.perf_counter()
        move = choose("expert", view, sheet)
        if view.has_choice:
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
        for preset, (median, slowest) in _TARGETS.items():
            times = page.evaluate(RUN_PYTHON, f"preset = {preset!r}\n{_TIMING}")
            name = f"{preset}: an unforced move"
            report.at_most(f"{name}, median", percentile(times, 0.5), median, " ms")
            report.at_most(f"{name}, 99th percentile", percentile(times, 0.99), slowest, " ms")
    report.at_most("Longest frame at a table of experts", longest, 50, " ms")
    for name, path, most in (("for plain rules", PLAIN, 400), ("for the others", POWERS, 500)):
        size = len(zlib.compress(path.read_bytes(), 9))
        report.at_most(f"Weights {name}", size / 1000, most, " KB")
