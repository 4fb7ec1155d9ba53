"""What the first release can read. Whatever needs no more is still written as it wrote it."""

from game.rules.deal import Deal
from game.rules.options import CHOICES, Rules

_VALUES = dict(zip(CHOICES, (4, 2, 2, 2, 4, 2, 2, 3, 2, 2, 3, 2, 11), strict=False))
"""How many values it knew of each rule. Rules and values are only ever appended."""


def knows_rules(rules: Rules) -> bool:
    changes = rules.changes().items()
    return all(CHOICES[name].index(value) < _VALUES.get(name, 0) for name, value in changes)


def knows_deal(deal: Deal) -> bool:
    return not deal.circle and knows_rules(deal.rules)
