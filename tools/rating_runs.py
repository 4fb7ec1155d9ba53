"""Runs of hands with a bot in the player's seat, by which the rating is fitted and checked.

Each run is saved under `.cache/rating/` as it ends, and is played only once with the same weights.
"""

import json
import random
from collections.abc import Iterator
from enum import Enum
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from game.bots.expert.weights import FINGERPRINT
from game.bots.levels import DEFAULT_LEVEL, LEVELS
from game.formats.hand_code import write_code
from game.match.players import against
from game.match.state import MatchState
from game.match.unattended import play_hand
from game.rules.match import ScoreSheet
from game.rules.options import CLASSIC, PRESETS
from game.tasks import finish

HANDS = 100
SAVED = Path(__file__).parents[1] / ".cache" / "rating"
ANY_WEIGHTS = "no-network"


class Tables(Enum):
    """Where a run's matches are played."""

    DEFAULT = "default"
    """The menu's: Classic against three casual bots."""
    VARIED = "varied"
    """Each match has its own preset, level and size, from three seats to six."""
    UNUSUAL = "unusual"
    """Likewise, at two seats or from seven to twelve."""


_SEATS = {Tables.VARIED: (3, 4, 4, 4, 5, 6), Tables.UNUSUAL: (2, 7, 8, 9, 10, 12)}


class PlayedHand(NamedTuple):
    """A finished hand."""

    code: str
    levels: list[str]
    """Each seat's."""
    order: list[int]
    """The seats as they finished."""


class RatingRun(NamedTuple):
    """Names `HANDS` hands running, in matches to 30 points."""

    purpose: str
    """`fit` or `check`. It goes into the seeds, so that the two share no deal."""
    tables: Tables
    level: str
    number: int

    @property
    def path(self) -> Path:
        uses_network = self.tables is not Tables.DEFAULT or LEVELS[self.level].uses_network
        folder = SAVED / self.purpose / (FINGERPRINT if uses_network else ANY_WEIGHTS)
        return folder / f"{self.tables.value}-{self.level}-{self.number}.json"


def read(path: Path) -> list[PlayedHand]:
    """Read a saved run."""
    return [PlayedHand(*hand) for hand in json.loads(path.read_text())]


def played(run: RatingRun) -> list[PlayedHand]:
    """Give a run's hands, playing and saving them unless that has been done."""
    if not run.path.exists():
        run.path.parent.mkdir(parents=True, exist_ok=True)
        unfinished = run.path.with_suffix(".part")
        unfinished.write_text(json.dumps([*islice(_hands(run), HANDS)]))
        unfinished.replace(run.path)
    return read(run.path)


def _hands(run: RatingRun) -> Iterator[PlayedHand]:
    rng = random.Random(f"{run.purpose}/{run.tables.value}/{run.level}/{run.number}")
    while True:
        rules, rival = CLASSIC, DEFAULT_LEVEL
        if seats := _SEATS.get(run.tables):
            rules = rng.choice([*PRESETS.values()]).for_players(rng.choice(seats))
            rival = rng.choice([*LEVELS])
        rivals = [rival] * (rules.players - 1)
        state = MatchState.begin(str(rng.random()), against(rivals), ScoreSheet(rules))
        while not state.is_over:
            state = finish(play_hand(state, run.level))
            order = [*state.hand.table.finished]
            yield PlayedHand(write_code(state.hand), [run.level, *rivals], order)
            state = state.next_hand()
