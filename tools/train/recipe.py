"""What a training run does: its network, its opponents and its mix of rules."""

import random
from collections.abc import Callable
from typing import NamedTuple

from game.rules.options import CHOICES, CLASSIC, PRESETS, Rules
from tools.random_play import random_rules

LAYERS = (320, 128, 32)


class Manner(NamedTuple):
    """How the network plays and takes notes while it learns. Points are those of four seats."""

    titled: float = 0.7
    """The share of the hands that have titles."""
    trace: float = 0.5
    explore: float = 0.015
    """The share of the moves that are made at random."""
    waver: float = 0.022
    """The noise, in points, that makes it try the runner-up in a close decision."""
    temper: float = 0.05
    """How far, in points, some seats lean towards passing or away from it."""
    forced: float = 0.1
    """The share of the forced moves that are learnt from."""


class TrainingStage(NamedTuple):
    """A part of a run, in which the learning rate falls to nothing."""

    hands: int
    mix: Callable[[random.Random], list[Rules]]
    """Lists rule sets to draw from evenly."""
    manner: Manner = Manner()
    rate: float = 0.6
    """The learning rates, as a share of the usual ones."""
    batch: int = 8192
    thumb_tables: float = 0.3
    """The share of the tables at which it sits alone among rule-of-thumb players."""
    league_tables: float = 0.06
    """The share at which it meets an earlier version of itself."""
    contrast: float = 3
    """How much more an error counts between two moves from one position than in either alone."""
    imitation: float = 0.15
    """The share of the positions that are of Classic, and are valued by its earlier network."""
    teachers_weight: float = 3
    """Those values hold no luck, so an error against one counts so many times more."""
    head_to_heads: float = 0.1
    """The share of the positions that are of two seats against a rule of thumb."""
    meets_itself: bool = True
    """Whether the versions that it passes through join the one that it began among."""


def _every_table(rng: random.Random) -> list[Rules]:
    """Take the presets, at the usual sizes and at any; their neighbours; and rules at random."""
    shares = {"classic": 12, "daifugo": 12, "tycoon": 5}
    named = [rules for name, rules in PRESETS.items() for _ in range(shares.get(name, 2))]

    def changed(rules: Rules, *names: str) -> Rules:
        rules = rules.with_changes({name: rng.choice(CHOICES[name]) for name in names})
        return rules.for_players(rules.players)

    def usual_size(rules: Rules) -> Rules:
        return rules.for_players(rng.choice((3, 4, 4, 5, 5, 6)))

    others = [name for name in CHOICES if name != "players"]
    mix = named * 105 + [PRESETS["daifugo"].for_players(5)] * 2600
    mix += [changed(rng.choice(named), "players", "packs") for _ in range(1000)]
    mix += [rng.choice(named).for_players(rng.choice((2, 2, 3))) for _ in range(600)]
    mix += [changed(rng.choice(named).with_changes({"pack": 32}), "jokers") for _ in range(500)]
    mix += [usual_size(changed(rng.choice(named), *rng.sample(others, 6))) for _ in range(1300)]
    mix += [usual_size(random_rules(rng)) for _ in range(350)]
    return mix + [random_rules(rng) for _ in range(200)] + [CLASSIC.for_players(2)] * 700


def _more_classic(rng: random.Random) -> list[Rules]:
    return _every_table(rng) + [CLASSIC] * 6000


STAGES = (
    TrainingStage(5_700_000, _every_table),
    # Imitation alone draws level under Classic. To get ahead, it must go more by its own results.
    TrainingStage(
        400_000,
        _more_classic,
        rate=0.15,
        thumb_tables=0.2,
        imitation=0.08,
        teachers_weight=2,
        head_to_heads=0.07,
        meets_itself=False,
    ),
)
"""The recipe. Each stage goes on from the weights that the one before ended with."""


def exploiter(rules: Rules) -> TrainingStage:
    """Give the stage in which a network only learns to beat a table of one other."""
    alone = TrainingStage(
        500_000, lambda _: [rules], rate=0.2, imitation=0, head_to_heads=0, meets_itself=False
    )
    return alone._replace(thumb_tables=0, league_tables=1)
