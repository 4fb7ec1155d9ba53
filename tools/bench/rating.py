"""Each level's rating on deals that were not fitted to: its order, and what the cards do to it."""

from itertools import chain, pairwise, product
from math import hypot
from multiprocessing import Pool
from statistics import fmean

from game.bots.levels import LEVELS
from game.features.profile.rating import RatedHand, deal_advantages, rate, rated_hand
from game.features.profile.rating_model import MODEL
from game.formats.hand_code import read_opening
from tools.bench.report import Report
from tools.rating_runs import HANDS, RatingRun, Tables, played

RUNS = 40
_TABLES = {"Classic against casual": Tables.DEFAULT, "Varied tables": Tables.VARIED}
_IN_ORDER, _MOST_FROM_CARDS = 0.9, 50
_COVERED = 0.93
"""95%, less the sampling error of so many runs."""


def rated(run: RatingRun) -> list[tuple[float, RatedHand]]:
    """Rate the player's hands of a run. Each comes after its deal's advantage."""
    hands = []
    for code, levels, order in played(run):
        advantage = deal_advantages(read_opening(code))[0]
        hands.append((advantage, rated_hand(order.index(0), levels[1:], advantage)))
    return hands


def _compare_halves(report: Report, name: str, hands: list[RatedHand]) -> None:
    """Report the ratings of the halves of `hands`, which go from the worst deal to the best."""
    worse, better = rate(hands[: len(hands) // 2]), rate(hands[len(hands) // 2 :])
    error = hypot(worse.high - worse.value, better.high - better.value)
    detail = f" ± {error:.0f}: {better.value:.0f} and {worse.value:.0f}"
    gap = abs(better.value - worse.value)
    report.at_most(f"{name}, better deals and worse", round(gap), _MOST_FROM_CARDS, detail)


def measure(report: Report) -> None:
    covered = []
    for name, tables in _TABLES.items():
        ratings = {}
        for level in LEVELS:
            with Pool() as pool:
                runs = pool.map(rated, [RatingRun("check", tables, level, n) for n in range(RUNS)])
            ratings[level] = [rate([hand for _, hand in run]) for run in runs]
            every = [hand for _, hand in sorted(chain(*runs), key=lambda pair: pair[0])]
            lasting = rate(every).value
            covered += [low <= lasting <= high for _, low, high in ratings[level]]
            width = fmean(high - value for value, _, high in ratings[level])
            figures = f"{lasting:.0f} (set at {MODEL.ratings[level]}), ± {width:.0f} after {HANDS}"
            report.note(f"{name}: {level}", figures)
            _compare_halves(report, f"{name}: {level}", every)
        for weak, strong in pairwise(LEVELS):
            right = fmean(a.value < b.value for a, b in product(ratings[weak], ratings[strong]))
            report.at_least(f"{name}: {strong} above {weak}", right, _IN_ORDER)
    report.at_least("Intervals that hold the long-run rating", fmean(covered), _COVERED)
