"""How often each level clears each stage of the career from the player's seat."""

from functools import partial
from multiprocessing import Pool
from statistics import fmean

from game.features.career.matches import stage_match
from game.features.career.stages import STAGES
from game.features.career.stars import MOST_STARS
from game.match.unattended import play_match
from game.tasks import finish
from tools.bench.report import Report

TRIES = 100
_USUALLY, _RARELY, _CAN = 0.75, 0.1, 0.1


def stars(name: str, level: str, number: int) -> int:
    state = stage_match(STAGES[name], f"climb/{name}/{number}")
    return STAGES[name].stars(finish(play_match(state, level)).score_sheet)


def measure(report: Report) -> None:
    casual, expert = [], []
    with Pool() as pool:
        for name in STAGES:
            casual.append(fmean(map(bool, pool.map(partial(stars, name, "casual"), range(TRIES)))))
            won = pool.map(partial(stars, name, "expert"), range(TRIES))
            expert.append(fmean(map(bool, won)))
            shares = casual[-1], expert[-1], won.count(MOST_STARS) / TRIES
            report.note(
                name, "casual {:.0%}; expert {:.0%}, with every star {:.0%}".format(*shares)
            )
    report.at_least("casual clears the first stage", casual[0], _USUALLY)
    report.at_most("casual clears the last", casual[-1], _RARELY)
    report.at_least("expert clears the stage that it finds hardest", min(expert), _CAN)
