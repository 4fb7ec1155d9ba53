"""Each level against the one below: one seat against three, on the same deals from every seat."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise
from multiprocessing import Pool
from statistics import fmean, stdev

from game.bots.levels import LEVELS, choose, cuts
from game.rules.cards import as_move
from game.rules.deal import Deal, next_deal
from game.rules.hand import Hand
from game.rules.match import ScoreSheet
from game.rules.moves import Move
from game.rules.options import CLASSIC, PRESETS, Rules
from game.rules.titles import points
from game.rules.view import View
from tools.bench.report import Report

DEALS = 200
_PAR, _STEP = 2.5, 0.12


def classic_deal(number: int) -> Deal:
    return deal(CLASSIC, number)


def deal(rules: Rules, number: int) -> Deal:
    """Give the deal with that number. Every other one has titles, and so an exchange."""
    match = (
        ScoreSheet(rules).after(tuple(range(rules.players))) if number % 2 else ScoreSheet(rules)
    )
    return next_deal(match, f"bench/{number}")


def moves_made(
    hand: Hand, levels: Sequence[str], sheet: ScoreSheet | None = None
) -> Iterator[tuple[View, Move, Hand]]:
    """Play a hand out. Yields what each mover saw, its move, and the hand after it."""
    while (seat := hand.turn) is not None:
        cutting = hand.cutting()
        if cutting and cuts(levels[cutting.seat], view := hand.view(cutting.seat)):
            move = cutting.cards
        else:
            move = as_move(choose(levels[seat], view := hand.view(seat), sheet))
        hand = hand.apply(move)[0]
        yield view, move, hand


def score(rules: Rules, player: str, rival: str, number: int) -> float:
    results, seats = [], range(rules.players)
    for seat in seats:
        levels = [player if other == seat else rival for other in seats]
        hands = (hand for _, _, hand in moves_made(Hand.start(deal(rules, number)), levels))
        order = next(hand.table.finished for hand in hands if seat in hand.table.finished)
        results.append(points(order.index(seat), rules.players))
    return fmean(results)


def measure(report: Report) -> None:
    with Pool() as pool:
        for name, rules in PRESETS.items():
            for rival, player in pairwise(LEVELS):
                scores = pool.map(partial(score, rules, player, rival), range(DEALS))
                error = f" ± {1.96 * stdev(scores) / DEALS**0.5:.3f}"
                report.at_least(
                    f"{name}: {player} against {rival}", fmean(scores), _PAR + _STEP, error
                )
