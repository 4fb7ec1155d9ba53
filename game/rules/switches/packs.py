"""`pack` and `packs`: which ranks a pack holds, and whether there are two packs."""

from typing import TYPE_CHECKING

from game.rules.cards import Cards, both_copies
from game.rules.effect import Effect
from game.rules.switch import Choice, RuleGroup, Switch, Timing, section
from game.rules.words import N_, Details, Illustration

if TYPE_CHECKING:
    from game.rules.options import Rules

TWO_ALLOWED_FROM, TWO_NEEDED_FROM = 6, 9
"""The numbers of players."""
_LEFT_OUT = {52: "", 40: "89T", 32: "23456"}


class _Shorter(Effect):
    def __init__(self, size: int) -> None:
        self._left_out = _LEFT_OUT[size]

    def pack(self, cards: Cards) -> Cards:
        return tuple([card for card in cards if card.rank not in self._left_out])


class _Two(Effect):
    def pack(self, cards: Cards) -> Cards:
        return both_copies(cards)


def is_spanish(rules: "Rules") -> bool:
    return rules.pack == 40


def has_rank(rules: "Rules", rank: str) -> bool:
    """Tell whether the pack holds the cards of `rank`."""
    return rank not in _LEFT_OUT[rules.pack]


def packs_for(players: int, wanted: int) -> int:
    """Give the number of packs that so many players use."""
    if players < TWO_ALLOWED_FROM:
        return 1
    return wanted if players < TWO_NEEDED_FROM else 2


def _details(rules: "Rules") -> Details:
    yield N_("The two copies of a card are alike, and a group may have any number of cards.")
    if rules.jokers:
        yield N_("Each pack brings its own jokers.")
    yield Illustration("7c 7h, Ks Ks2", N_("Two copies of a card are a pair."))


PACK = Switch(
    "pack",
    N_("Pack"),
    Timing.ON_PACK,
    {
        52: Choice(N_("52 cards"), N_("Spades, hearts, diamonds and clubs.")),
        40: Choice(
            N_("Spanish pack"), N_("40 cards: coins, cups, swords and clubs."), _Shorter(40)
        ),
        32: Choice(
            N_("32 cards"), N_("From the seven up to the ace, which is the top rank."), _Shorter(32)
        ),
    },
    topic=RuleGroup.CARDS,
)
PACKS = Switch(
    "packs",
    N_("Number of packs"),
    Timing.ON_PLAY_AND_PACK,
    {
        1: Choice(
            N_("One pack"),
            N_("Every card is there once."),
            matters=lambda rules: rules.players < TWO_NEEDED_FROM,
        ),
        2: Choice(
            N_("Two packs"),
            N_("Every card is there twice. Nine players or more always use two packs."),
            _Two(),
        ),
    },
    topic=RuleGroup.CARDS,
    matters=lambda rules: rules.players >= TWO_ALLOWED_FROM,
    page=section("packs", _details),
    follows="pack",
    needs_suits=True,
)
