"""Each level's rating after 100 hands: its order among the levels, and its interval."""

import random
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import chain, islice, pairwise, product
from multiprocessing import Pool
from statistics import fmean, median

from game.bots.levels import LEVELS
from game.features.profile.rating import ANCHORS, edge_of, rate, rated_hand
from game.formats.hand_code import read_opening, write_code
from game.match.players import against
from game.match.state import MatchState
from game.match.unattended import play_hand
from game.rules.match import ScoreSheet
from game.rules.options import CLASSIC, PRESETS
from game.tasks import finish
from tools.bench.report import Report

HANDS, RUNS = 100, 40
_COVERED = 0.93
"""95%, less the sampling error of so many runs."""

Played = tuple[int, tuple[str, ...], float]


def _hands(level: str, is_varied: bool, seed: str) -> Iterator[Played]:
    """Play matches to 30: the menu's default, or each with its own preset, size and level."""
    rng = random.Random(seed)
    while True:
        rules, rival = CLASSIC, "casual"
        if is_varied:
            rules = replace(rng.choice([*PRESETS.values()]), players=rng.choice((3, 4, 4, 4, 5, 6)))
            rival = rng.choice([*LEVELS])
        state = MatchState.begin(
            str(rng.random()), against([rival] * (rules.players - 1)), ScoreSheet(rules)
        )
        while not state.is_over:
            state = finish(play_hand(state, level))
            edge = edge_of(read_opening(write_code(state.hand)))
            yield state.hand.table.finished.index(0), state.levels, edge
            state = state.next_hand()


def run(level: str, is_varied: bool, number: int) -> list[Played]:
    return [*islice(_hands(level, is_varied, f"rating/{level}/{is_varied}/{number}"), HANDS)]


def measure(report: Report) -> None:
    covered = []
    for name, is_varied in (("Classic against casual", False), ("Varied tables", True)):
        ratings = {}
        for level in LEVELS:
            with Pool() as pool:
                runs = pool.map(partial(run, level, is_varied), range(RUNS))
            ratings[level] = [rate([rated_hand(*hand) for hand in hands]) for hands in runs]
            every = [*chain(*runs)]
            lasting, middle = (
                rate([rated_hand(*h) for h in every]).value,
                median(h[2] for h in every),
            )
            choosy = rate([rated_hand(*hand) for hand in every if hand[2] > middle]).value
            covered += [low <= lasting <= high for _, low, high in ratings[level]]
            width = fmean(high - value for value, _, high in ratings[level])
            figures = f"{lasting:.0f} (set at {ANCHORS[level]}), ± {width:.0f} after {HANDS}"
            report.note(f"{name}: {level}", f"{figures}; {choosy:.0f} on its better deals alone")
        for weak, strong in pairwise(LEVELS):
            right = fmean(a.value < b.value for a, b in product(ratings[weak], ratings[strong]))
            report.at_least(f"{name}: {strong} above {weak}", right, 0.9)
    report.at_least("Intervals that hold the long-run rating", fmean(covered), _COVERED)
