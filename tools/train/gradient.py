"""Turns a batch of hands into the direction in which to change the weights."""

import random

import numpy as np

from game.bots.expert.position import MOST_SEATS
from game.rules.options import CLASSIC, PRESETS
from tools.train import export, model, selfplay
from tools.train.compiled import Array
from tools.train.dealer import rule_rows
from tools.train.model import Model, Weights
from tools.train.recipe import Manner, TrainingStage
from tools.train.selfplay import PUPIL, RIVAL, THUMB, Samples

_AGAINST_THUMB = np.array([[PUPIL] + [THUMB] * (MOST_SEATS - 1)])
_IMITATING = Manner(waver=0.08, explore=0.03)
"""A teacher can value any position, so it is shown more of those that good play avoids."""
_TEACHERS_CONTRAST = 4


class GradientEstimator:
    """Plays the hands of a stage, and works out the gradient of what it saw."""

    def __init__(self, stage: TrainingStage) -> None:
        self._stage, self._seating = stage, _seating(stage)
        self._mix, self._classic = rule_rows(stage.mix(random.Random(0))), rule_rows([CLASSIC])
        head_to_heads = [CLASSIC] * 20 + [*PRESETS.values()]
        self._duels = rule_rows([rules.for_players(2) for rules in head_to_heads])
        self._teacher = model.ready(
            export.released("weights") if stage.imitation else model.zeros()
        )

    def __call__(self, models: tuple[Model, Model], count: int) -> tuple[Weights, float, int]:
        """Give the gradient of `count` positions, their mean squared error and the hands played."""
        stage, slope = self._stage, model.zeros()
        taught, duelled = round(count * stage.imitation), round(count * stage.head_to_heads)
        mixed = count - taught - duelled
        own = selfplay.samples(models, stage.manner, self._mix, self._seating, mixed)
        head_to_heads = selfplay.samples(models, stage.manner, self._duels, _AGAINST_THUMB, duelled)
        shown = selfplay.samples(models, _IMITATING, self._classic, self._seating, taught)
        gaps = shown.values - model.values(self._teacher, shown.features)
        own_errors = _errors(own)
        for samples, errors, contrast in (
            (own, own_errors, stage.contrast),
            (head_to_heads, _errors(head_to_heads), stage.contrast),
            (shown, stage.teachers_weight * gaps, _TEACHERS_CONTRAST),
        ):
            weighted = _with_contrast(samples, errors, contrast)
            model.add_gradient(models[PUPIL], samples.features, weighted, slope)
        return slope, float(np.mean(own_errors**2)), own.hands + head_to_heads.hands + shown.hands


def _errors(samples: Samples) -> Array:
    return np.nan_to_num(samples.values - samples.targets)


def _with_contrast(samples: Samples, errors: Array, contrast: float) -> Array:
    """Add to the errors of each move and its alternative so many times their difference.

    Only that difference decides a move. An alternative that was not played has no error of its own,
    but each of the two is as likely to be the one played, so the difference is right on average.
    """
    others = np.flatnonzero(np.isnan(samples.targets))
    difference, weighted = contrast * (errors[others - 1] - errors[others]), errors.copy()
    weighted[others - 1] += difference
    weighted[others] -= difference
    return weighted


def _seating(stage: TrainingStage) -> Array:
    """Seat some other players, so that the network also meets play unlike its own."""
    seating = np.where(np.random.default_rng(0).random((1000, MOST_SEATS)) < 0.03, THUMB, PUPIL)
    seating[: round(1000 * stage.thumb_tables)] = THUMB
    seating[1000 - round(1000 * stage.league_tables) :] = RIVAL
    seating[:, 0] = PUPIL
    return seating
