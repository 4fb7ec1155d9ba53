"""Driving the tables with networks, to learn or to measure."""

from math import sqrt

import numpy as np

from game.bots.expert.position import NOBODY
from game.bots.expert.translate import rule_fields
from game.rules.options import Rules
from tools.train import tables
from tools.train.model import Model
from tools.train.playouts import teach_by_playouts
from tools.train.tables import THUMB, Array

_TABLES = 512


def mix_array(mix: list[Rules]) -> Array:
    return np.array([[*rule_fields(rules), rules.jokers] for rules in mix])


class Room:
    def __init__(
        self, models: list[Model], mix: list[Rules], seating: Array, titled: float
    ) -> None:
        self._models, self._mix, self._seating, self._titled = (
            models,
            mix_array(mix),
            seating,
            titled,
        )
        self._tables, self._choices = tables.new_tables(_TABLES)
        self._gifts = np.array([model.recipe.learn_gifts for model in models])
        self._explore = np.array([model.recipe.explore for model in models])
        self._waver = np.array([model.recipe.waver for model in models])
        self.lessons = tables.new_lessons(1 << 18)

    @property
    def hands(self) -> int:
        return int(self.lessons.counts[1])

    def step(self, learning: bool = False) -> None:
        """Make one decision at every table. Only while `learning` is it ever not the best."""
        recipe, choices = self._models[0].recipe, self._choices
        tables.learn_and_deal(
            self._tables, self.lessons, self._mix, self._seating, self._titled, recipe.trace
        )
        count = tables.list_choices(self._tables, choices, self._gifts, recipe.forced * learning)
        values = np.zeros(count, np.float32)
        for number, model in enumerate(self._models):
            rows = np.flatnonzero(choices.network[:count] == number)
            values[rows] = model.values(choices.features, rows)
        if learning and recipe.playouts:
            teach_by_playouts(self._tables, choices, self.lessons, recipe.playouts)
        pupil = 0 if learning and not recipe.playouts else NOBODY
        explore, waver = self._explore * learning, self._waver * learning
        tables.take_choices(self._tables, choices, values, explore, waver, pupil)


def match(player: Model, rival: Model | None, rules: Rules, hands: int, titled: float = 0.5) -> str:
    """Measure one seat against a table of `rival`, or of rule-of-thumb players."""
    seating = np.full((rules.players, 6), 0 if rival else THUMB)
    np.fill_diagonal(seating, 1)
    room = Room([rival or player, player], [rules], seating, titled)
    while room.hands < hands:
        room.step()
    total, squares, count = map(int, room.lessons.counts[2:])
    mean = total / count
    return f"{mean:.3f} ± {1.96 * sqrt((squares / count - mean * mean) / count):.3f}"
