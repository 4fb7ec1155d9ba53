"""`pack`: the Spanish pack has no eights, nines or tens, and its own names for the cards."""

from typing import TYPE_CHECKING

from game.rules.cards import Cards
from game.rules.effect import Effect
from game.rules.switch import Choice, RuleGroup, Switch, Timing
from game.rules.words import N_

if TYPE_CHECKING:
    from game.rules.options import Rules


class _Spanish(Effect):
    def pack(self, cards: Cards) -> Cards:
        return tuple([card for card in cards if card.rank not in "89T"])


def is_spanish(rules: "Rules") -> bool:
    return rules.pack == 40


SWITCH = Switch(
    "pack",
    N_("Pack"),
    Timing.ON_PACK,
    {
        52: Choice(N_("52 cards"), N_("Spades, hearts, diamonds and clubs.")),
        40: Choice(N_("Spanish pack"), N_("40 cards: coins, cups, swords and clubs."), _Spanish()),
    },
    topic=RuleGroup.CARDS,
)
