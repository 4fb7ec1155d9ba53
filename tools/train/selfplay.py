"""Driving the tables with networks, to learn or to measure."""

from math import sqrt

import numpy as np

from game.bots.expert.position import MOST_SEATS
from game.rules.options import Rules
from tools.train import tables
from tools.train.dealer import Array, rule_rows
from tools.train.model import Model
from tools.train.recipes import Recipe
from tools.train.tables import THUMB

_TABLES = 512


class Room:
    def __init__(self, models: list[Model], mix: list[Rules], seating: Array, titled: float):
        """Each row of `seating` gives, for each seat, the number of its model or `THUMB`."""
        self._models, self._seating, self._titled = models, seating, titled
        self._mix = rule_rows(mix)
        self._tables, self._choices = tables.new_tables(_TABLES)
        self.lessons = tables.new_lessons(1 << 18)

    @property
    def hands(self) -> int:
        return int(self.lessons.counts[1])

    def step(self, recipe: Recipe | None = None) -> None:
        """Make one decision at every table. With a recipe, model 0 experiments and takes notes."""
        choices, trace, forced = self._choices, 0.0, 0.0
        explore = waver = temper = 0.0
        if recipe:
            trace, forced = recipe.trace, recipe.forced
            explore, waver, temper = recipe.explore, recipe.waver, recipe.temper
        tables.learn_and_deal(
            self._tables, self.lessons, self._mix, self._seating, self._titled, trace, temper
        )
        count = tables.list_choices(self._tables, choices, forced)
        values = np.zeros(count, np.float32)
        for number, model in enumerate(self._models):
            rows = np.flatnonzero(choices.network[:count] == number)
            values[rows] = model.values(choices.features, rows)
        tables.take_choices(self._tables, choices, values, explore, waver, recipe is not None)


def match(player: Model, rival: Model | None, rules: Rules, hands: int, titled: float = 0.5) -> str:
    """Measure one seat against a table of `rival`, or of rule-of-thumb players."""
    seating = np.full((rules.players, MOST_SEATS), 0 if rival else THUMB)
    np.fill_diagonal(seating, 1)
    room = Room([rival or player, player], [rules], seating, titled)
    while room.hands < hands:
        room.step()
    total, squares, count = map(int, room.lessons.counts[2:])
    mean = total / count
    return f"{mean:.3f} ± {1.96 * sqrt((squares / count - mean * mean) / count):.3f}"
