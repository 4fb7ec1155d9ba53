"""What a training run does: its network, optimiser, opponents and mix of rules."""

import random
from dataclasses import dataclass, replace

from game.rules.options import CLASSIC, PRESETS, Rules
from tools.random_play import random_rules


@dataclass(frozen=True)
class Recipe:
    hands: int
    layers: tuple[int, ...] = (256, 64)
    outlook: bool = False
    """Whether the network also gets the features that weigh its groups against the unseen."""
    muon: bool = False
    """Muon with a late linear decay, instead of Adam falling from 1e-3 to 1e-5."""
    learn_gifts: bool = False
    all_rules: bool = False
    trace: float = 0.7
    explore: float = 0.03
    batch: int = 1024
    reuse: float = 1.0
    """How many times each position is learnt from, on average."""


PLAIN = Recipe(hands=2_000_000)
RECIPES = {
    "plain": PLAIN,
    "outlook": replace(PLAIN, outlook=True),
    "muon": replace(PLAIN, outlook=True, muon=True, batch=4096),
    "deep": replace(PLAIN, outlook=True, muon=True, batch=4096, layers=(256, 128, 32)),
    "short-trace": replace(PLAIN, outlook=True, muon=True, batch=4096, trace=0.4),
}
RECIPES["shipped"] = replace(RECIPES["deep"], hands=2_400_000, learn_gifts=True, all_rules=True)


def rule_mix(recipe: Recipe, rng: random.Random) -> list[Rules]:
    """List rule sets to draw from evenly; Classic fills nearly half of the list."""
    if not recipe.all_rules:
        return [CLASSIC]
    named = [*list(PRESETS.values())[1:], Rules(equal="skips", revolution=True)]
    sizes = [Rules(players=players) for players in (3, 3, 5, 6)]
    return [CLASSIC] * 2300 + named * 330 + sizes * 170 + [random_rules(rng) for _ in range(700)]
