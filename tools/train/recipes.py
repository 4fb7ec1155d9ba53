"""What a training run does: its network, its opponents and its mix of rules."""

import random
from collections.abc import Callable
from dataclasses import dataclass, replace

from game.bots.expert.weights import PLAIN_RULES, is_plain
from game.rules.options import CHOICES, CLASSIC, PRESETS, Rules
from tools.random_play import random_rules

LAYERS = (256, 128, 32)


@dataclass(frozen=True)
class Recipe:
    hands: int
    mix: Callable[[random.Random], list[Rules]]
    """Lists rule sets to draw from evenly."""
    powers: bool = False
    """Whether the network reads the features for wild cards, runs, suits and large tables."""
    rate: float = 1.0
    """The learning rates, as a share of those for a new network."""
    titled: float = 0.5
    trace: float = 0.6
    explore: float = 0.015
    waver: float = 0.015
    """The noise, in points, that makes it try the runner-up in a close decision."""
    temper: float = 0.0
    """How far, in points, some seats lean towards passing or away from it."""
    forced: float = 0.1
    """The share of the forced moves that are learnt from."""
    batch: int = 8192
    thumb_tables: float = 0.25
    """The share of the tables at which it sits alone among rule-of-thumb players."""


def _plain_mix(rng: random.Random, classic: int) -> list[Rules]:
    def drawn() -> Rules:
        choices = {name: [CHOICES[name][0], *values] for name, values in PLAIN_RULES.items()}
        return CLASSIC.with_changes({name: rng.choice(some) for name, some in choices.items()})

    named = [PRESETS[name] for name in ("culo", "french", "scum")]
    named.append(Rules(equal="skips", revolution=True))
    sizes = [Rules(players=players) for players in (3, 3, 5, 6)]
    return named * 330 + sizes * 170 + [drawn() for _ in range(700)] + [CLASSIC] * classic


def _powers_mix(rng: random.Random) -> list[Rules]:
    """Take the presets, at four seats and at any; their neighbours; and rules drawn at random."""
    shares = {"tycoon": 14, "daifugo": 18, "oros": 6, "french-cut": 6, "wild": 6}
    named = [PRESETS[name] for name, share in shares.items() for _ in range(share)]
    every = [*named, *list(PRESETS.values()) * 3]

    def changed(rules: Rules, *names: str) -> Rules:
        return rules.with_changes({name: rng.choice(CHOICES[name]) for name in names})

    large = [replace(r, players=n) for r in (CLASSIC, PRESETS["tycoon"]) for n in (7, 8)]
    mix = named * 80 + large * 250 + [replace(PRESETS["daifugo"], players=5)] * 500
    mix += [changed(rng.choice(every), "players") for _ in range(1000)]
    mix += [changed(rng.choice(every), *rng.sample(list(CHOICES), 6)) for _ in range(2000)]
    mix += [random_rules(rng) for _ in range(1700)]
    return [rules for rules in mix if not is_plain(rules)]


RECIPES = {
    "first": Recipe(
        2_400_000, lambda rng: _plain_mix(rng, 2200), trace=0.7, explore=0.03, batch=4096
    ),
    "plain": Recipe(5_000_000, lambda rng: _plain_mix(rng, 10_800), titled=0.4),
    "powers": Recipe(
        1_600_000, _powers_mix, powers=True, rate=0.8, titled=0.75, temper=0.06, thumb_tables=0.4
    ),
}


def exploiter(rules: Rules) -> Recipe:
    """A network that only learns to beat a table of one other."""
    return Recipe(
        120_000, lambda _: [rules], not is_plain(rules), rate=0.15, batch=4096, thumb_tables=0
    )
