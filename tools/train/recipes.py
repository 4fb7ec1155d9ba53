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
    habits: bool = False
    """Whether it gets those, and the features that tell how the rivals play."""
    muon: bool = False
    """Muon with a late linear decay, instead of Adam falling from 1e-3 to 1e-5."""
    rate: float = 1.0
    """The learning rates, as a share of those for a new network."""
    learn_gifts: bool = False
    all_rules: bool = False
    classic: float = 0.45
    """With `all_rules`, the share of the hands that are Classic."""
    titled: float = 0.5
    trace: float = 0.7
    explore: float = 0.03
    waver: float = 0.0
    """The noise, in points, that makes it try the runner-up in a close decision."""
    forced: float = 1.0
    """The share of the forced moves that are learnt from."""
    batch: int = 1024
    in_turn: bool = False
    """Whether each position is learnt from exactly once, instead of once on average."""
    playouts: int = 0
    """If any, it learns what so many random play-outs make of each choice, and not by TD."""
    thumb_tables: float = 0.0
    """The share of the tables at which it sits alone among rule-of-thumb players."""
    sparring_tables: float = 0.0
    """The share at which it sits alone among the `sparring` recipe's networks."""
    after: str | None = None
    """The recipe whose weights this one starts from."""


PLAIN = Recipe(hands=2_000_000)
RECIPES = {
    "plain": PLAIN,
    "outlook": replace(PLAIN, outlook=True),
    "muon": replace(PLAIN, outlook=True, muon=True, batch=4096),
    "deep": replace(PLAIN, outlook=True, muon=True, batch=4096, layers=(256, 128, 32)),
    "short-trace": replace(PLAIN, outlook=True, muon=True, batch=4096, trace=0.4),
}
RECIPES["all-rules"] = replace(
    RECIPES["deep"], hands=2_400_000, learn_gifts=True, all_rules=True, thumb_tables=0.25
)
RECIPES["classic"] = replace(
    RECIPES["all-rules"],
    after="all-rules",
    hands=5_000_000,
    classic=0.8,
    titled=0.4,
    trace=0.6,
    explore=0.015,
    waver=0.015,
    forced=0.1,
    batch=8192,
    in_turn=True,
)
RECIPES["sparring"] = replace(
    RECIPES["muon"],
    hands=100_000,
    layers=(128, 32),
    all_rules=True,
    classic=0.85,
    titled=0.2,
    explore=0.0,
    waver=0.015,
    forced=0.0,
    in_turn=True,
    playouts=2,
)
RECIPES["shipped"] = replace(
    RECIPES["classic"],
    after="classic",
    hands=5_500_000,
    habits=True,
    rate=0.6,
    classic=0.85,
    titled=0.28,
    thumb_tables=0.03,
    sparring_tables=0.65,
)


def stages(name: str) -> list[str]:
    """List the recipes that one grows out of, and then itself."""
    earlier = RECIPES[name].after
    return [*stages(earlier), name] if earlier else [name]


def rule_mix(recipe: Recipe, rng: random.Random) -> list[Rules]:
    """List rule sets to draw from evenly."""
    if not recipe.all_rules:
        return [CLASSIC]
    named = [*list(PRESETS.values())[1:], Rules(equal="skips", revolution=True)]
    sizes = [Rules(players=players) for players in (3, 3, 5, 6)]
    others = named * 330 + sizes * 170 + [random_rules(rng) for _ in range(700)]
    return others + [CLASSIC] * round(len(others) * recipe.classic / (1 - recipe.classic))
