"""Each style's habit and cost: one seat plays with it and without, among bots of its level."""

from collections import Counter
from functools import partial
from multiprocessing import Pool
from statistics import fmean, stdev

from game.bots.levels import LEVELS, choose, choose_in_style
from game.bots.styles import Style, quarry
from game.rules.cards import Cards, as_move
from game.rules.hand import Hand
from game.rules.titles import points
from game.rules.view import View
from tools.bench.ladder import classic_deal
from tools.bench.report import Report

HANDS = 2000
_MOST_COST = 0.05
_HABITS = {
    Style.HOARDS: (("passes", "could answer"),),
    Style.RUSHES: (("passes", "could answer"), ("cards led", "leads")),
    Style.HUNTS: (("answers to its quarry", "chances"), ("ranks leapt", "answers to its quarry")),
}
"""The counts whose ratio shows each style."""


def _count(counts: Counter[str], view: View, move: Cards) -> None:
    table = view.table
    if view.gift or not any(view.legal_moves()):
        return
    if not table.trick.plays:
        counts.update({"leads": 1, "cards led": len(move)})
        return
    counts.update({"could answer": 1, "passes": not move})
    if table.trick.owner == quarry(view):
        counts.update({"chances": 1, "answers to its quarry": bool(move)})
        if move:
            ranks = as_move(move).rank, table.trick.top.rank
            counts["ranks leapt"] += table.order.index(ranks[0]) - table.order.index(ranks[1])


def play(level: str, style: Style | None, number: int) -> tuple[int, Counter[str]]:
    hand, seat, counts = Hand.start(classic_deal(number)), number // 2 % 4, Counter[str]()
    while (turn := hand.turn) is not None and seat not in hand.table.finished:
        view = hand.view(turn)
        in_style = style if turn == seat else None
        move = choose_in_style(level, in_style, view) if in_style else choose(level, view)
        if turn == seat:
            _count(counts, view, move)
        hand = hand.apply(move)[0]
    return points(hand.table.finished.index(seat), 4), counts


def measure(report: Report) -> None:
    with Pool() as pool:
        for level in LEVELS:
            runs = {s: pool.map(partial(play, level, s), range(HANDS)) for s in (None, *Style)}
            totals = {s: sum((c for _, c in run), Counter[str]()) for s, run in runs.items()}
            for style, habits in _HABITS.items():
                name = f"{level} {style.value}"
                for some, of in habits:
                    ratios = (totals[s][some] / totals[s][of] for s in (style, None))
                    report.note(f"{name}: {some} / {of}", "{:.2f}, from {:.2f}".format(*ratios))
                lost = [a[0] - b[0] for a, b in zip(runs[None], runs[style], strict=True)]
                error = f" ± {1.96 * stdev(lost) / HANDS**0.5:.3f}"
                report.at_most(f"{name}: cost in points a hand", fmean(lost), _MOST_COST, error)
