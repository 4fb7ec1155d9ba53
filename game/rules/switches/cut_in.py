"""`cut_in`: whoever holds the rest of the rank on the table may lay it, even out of turn."""

from itertools import takewhile
from typing import TYPE_CHECKING

from game.rules.cards import JOKER, SUITS, Card, Cards, cards_named, without
from game.rules.effect import Effect
from game.rules.moves import Cut, Lay
from game.rules.switch import Switch, Timing, invoked, off_or_on, section
from game.rules.trick import Trick
from game.rules.words import N_, Details, EventWords, Pictured

if TYPE_CHECKING:
    from game.rules.options import Rules


_TITLE = N_("Cutting in")
_MEANING = N_(
    "If you hold all the rest of the rank on the table, you may lay "
    "it out of turn and take the trick."
)


class _CutIn(Effect):
    def cutting_cards(self, trick: Trick) -> Cards:
        if not trick.plays or (rank := trick.top.rank) == JOKER:
            return ()
        plays = (move.cards for move in reversed(trick.plays))
        alike = takewhile(lambda play: play.shows == rank * len(play), plays)
        laid = tuple([card for play in alike for card in play])
        if not laid or any(card.rank != rank for card in laid):
            return ()
        return without(tuple([Card(rank + suit) for suit in SUITS]), laid)


def _details(rules: "Rules") -> Details:
    yield N_(
        "Be quick: the chance goes when someone else lays cards or the trick ends. "
        "You may cut after passing, but not on your own play.†"
    )
    if rules.jokers:
        yield N_("Jokers are never cut.")
    if rules.shapes.wild:
        yield N_("A play in which a card is wild cannot be cut.")
    plays = Lay(cards_named("7c")), Cut(cards_named("7d 7h 7s"))
    yield Pictured(plays, N_("The other three sevens cut in."))


_CUT = EventWords(N_("{name} cuts in."), to_you=N_("You cut in."), stamp=N_("Cut!"))
SWITCH = Switch(
    "cut_in",
    _TITLE,
    Timing.IN_PLAY,
    off_or_on(_TITLE, _MEANING, _CutIn()),
    page=section("cut_in", _details),
    tells=invoked("cut_in", _CUT),
    needs_suits=True,
)
