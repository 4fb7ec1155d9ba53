"""`equal`: laying the same rank and number as the last play, and what it does to the next seat."""

from dataclasses import replace

from game.rules.cards import Cards
from game.rules.events import Events, MustEqual, Skipped
from game.rules.options import Rules
from game.rules.trick import Trick


def equals(cards: Cards, other: Cards) -> bool:
    return len(cards) == len(other) and cards[0][0] == other[0][0]


def allows(rules: Rules, trick: Trick, cards: Cards) -> bool:
    return rules.equal != "off" and equals(cards, trick.top)


def after_play(rules: Rules, trick: Trick) -> tuple[Trick, Events]:
    """Skip or bind the next seat if the last play of `trick` equalled the one before."""
    if len(trick.plays) < 2 or not trick.waiting or not equals(trick.top, trick.plays[-2].cards):
        return trick, ()
    victim = trick.waiting[0]
    if rules.equal == "skips":
        skipped = Skipped(victim, by=trick.plays[-1].seat)
        return replace(trick, waiting=trick.waiting[1:], skipped=victim), (skipped,)
    if rules.equal == "or_nothing":
        return replace(trick, bound=True), (MustEqual(victim, trick.top),)
    return trick, ()
