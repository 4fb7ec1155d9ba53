"""Fit the rating's model to hands among bots, and write it into `rating_model.py`.

It plays the runs that are not saved yet, and then uses every saved run, from every seat. A level
that played with other weights gets a rating of its own, which is printed and not kept.
"""

import argparse
from multiprocessing import Pool
from pathlib import Path
from typing import Any, NamedTuple

from game.bots.expert.weights import FINGERPRINT
from game.bots.levels import DEFAULT_LEVEL, LEVELS
from game.features.profile import rating_model
from game.features.profile.rating import deal_advantages
from game.features.profile.rating_model import CENTRE, SCALE, RatingModel, log_odds
from game.formats.hand_code import read_opening
from tools.bootstrap import enter_venv
from tools.rating_runs import HANDS, SAVED, RatingRun, Tables, played, read

_RIVALS_WEIGHT = 0.75
"""How much the rivals' seats count together, beside the player's."""
_STEPS, _NUDGE = 10, 1e-5


class Result(NamedTuple):
    """How one seat fared in one hand."""

    level: str
    rivals: list[str]
    advantage: float
    share: float
    weight: float


def results_in(path: Path) -> list[Result]:
    """Give the results of a saved run, with each deal valued by the present weights."""
    weights, results = path.parent.name, []
    for code, levels, order in read(path):
        names = [
            f"{level} of {weights}"
            if LEVELS[level].uses_network and weights != FINGERPRINT
            else level
            for level in levels
        ]
        for seat, advantage in enumerate(deal_advantages(read_opening(code))):
            rivals = names[:seat] + names[seat + 1 :]
            share = 1 - order.index(seat) / len(rivals)
            weight = _RIVALS_WEIGHT / len(rivals) if seat else 1
            results.append(Result(names[seat], rivals, advantage, share, weight))
    return results


def fit(results: list[Result]) -> RatingModel:
    """Fit every number of the model as a fractional logit, by Fisher scoring."""
    import numpy as np

    names = [name for name in dict.fromkeys(r.level for r in results) if name != DEFAULT_LEVEL]
    own = np.array([[r.level == name for name in names] for r in results], float)
    rivals = np.array([[r.rivals.count(name) / len(r.rivals) for name in names] for r in results])
    columns = np.array([(len(r.rivals) + 1, r.advantage, r.share, r.weight) for r in results])
    seats, advantages, shares, weights = columns.T

    def odds(numbers: Any) -> Any:
        skills, model = numbers[: len(names)], RatingModel({}, *numbers[len(names) :])
        weight, head_start = model.lead_terms(rivals @ skills, seats, advantages)
        return log_odds(weight * (own @ skills) + head_start)

    numbers = np.array([*[0] * len(names), *rating_model.MODEL[1:]])
    for _ in range(_STEPS):
        now = odds(numbers)
        slopes = np.array([odds(numbers + _NUDGE * one) - now for one in np.eye(len(numbers))])
        slopes, expected = slopes / _NUDGE, (1 + np.tanh(now / 2)) / 2
        information = (slopes * weights * expected * (1 - expected)) @ slopes.T
        numbers += np.linalg.lstsq(information, slopes @ (weights * (shares - expected)))[0]
    ratings = {name: round(CENTRE + SCALE * numbers[at]) for at, name in enumerate(names)}
    rest = (round(float(number), 3) for number in numbers[len(names) :])
    return RatingModel(ratings | {DEFAULT_LEVEL: CENTRE}, *rest)


def write(model: RatingModel) -> None:
    """Replace `MODEL` in its source file."""
    path = Path(rating_model.__file__)
    ratings = ", ".join(f'"{level}": {model.ratings[level]}' for level in LEVELS)
    fields = model._asdict() | {"ratings": f"{{{ratings}}}"}
    head, start, _old = path.read_text().partition("MODEL = RatingModel(\n")
    lines = "".join(f"    {name}={value},\n" for name, value in fields.items())
    path.write_text(f"{head}{start}{lines})\n")


def refit(count: int) -> None:
    """Play `count` runs of each level at each kind of table, but a fifth as many unusual ones."""
    counts = {Tables.DEFAULT: count, Tables.VARIED: count, Tables.UNUSUAL: count // 5}
    runs = [
        RatingRun("fit", t, level, n) for t in Tables for n in range(counts[t]) for level in LEVELS
    ]
    with Pool() as pool:
        pool.map(played, runs, chunksize=1)
        saved = sorted((SAVED / "fit").glob("*/*.json"))
        model = fit([result for run in pool.map(results_in, saved) for result in run])
    print(f"From {HANDS * len(saved):,} hands: {model}")
    write(model)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m tools.fit_rating", description=__doc__)
    about = f"runs of {HANDS} hands for each level and kind of table (default: %(default)s)"
    parser.add_argument("--runs", type=int, default=15, metavar="N", help=about)
    options = parser.parse_args()
    if options.runs < 1:
        parser.error("--runs must be 1 or more")
    enter_venv("train", "tools.fit_rating")
    refit(options.runs)


if __name__ == "__main__":
    main()
