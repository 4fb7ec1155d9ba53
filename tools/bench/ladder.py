"""Each level against the one below: one seat against three, on the same deals from every seat."""

from functools import partial
from itertools import pairwise
from multiprocessing import Pool
from statistics import fmean, stdev

from game.bots.levels import LEVELS, choose
from game.rules.deal import Deal, next_deal
from game.rules.hand import Hand
from game.rules.match import Match
from game.rules.titles import points
from tools.bench.report import Report

DEALS = 1000


def classic_deal(number: int) -> Deal:
    """Every other deal has titles, and so an exchange."""
    match = Match().after((0, 1, 2, 3)) if number % 2 else Match()
    return next_deal(match, f"bench/{number}")


def score(player: str, rival: str, number: int) -> float:
    results = []
    for seat in range(4):
        hand = Hand.start(classic_deal(number))
        while (turn := hand.turn) is not None and seat not in hand.table.finished:
            hand, _ = hand.apply(choose(player if turn == seat else rival, hand.view(turn)))
        results.append(points(hand.table.finished.index(seat), 4))
    return fmean(results)


def measure(report: Report) -> None:
    with Pool() as pool:
        for rival, player in pairwise(LEVELS):
            scores = pool.map(partial(score, player, rival), range(DEALS))
            error = 1.96 * stdev(scores) / DEALS**0.5
            report.at_least(f"{player} against {rival}", fmean(scores), 2.62, f" ± {error:.3f}")
