"""`cut_in`: whoever can bring the rank on the table to four may do so, even out of turn."""

from itertools import takewhile
from typing import TYPE_CHECKING

from game.rules.cards import JOKER, cards_named
from game.rules.effect import Effect
from game.rules.moves import Cut, Lay
from game.rules.switch import Switch, Timing, invoked, off_or_on, section
from game.rules.trick import Trick
from game.rules.words import N_, Details, EventWords, Illustration

if TYPE_CHECKING:
    from game.rules.options import Rules


_TITLE = N_("Cutting in")
_MEANING = N_(
    "If you can bring the cards of one rank on the table to exactly four, "
    "you may do so out of turn and take the trick."
)


class _CutIn(Effect):
    def cut_size(self, trick: Trick) -> int:
        if not trick.plays or (rank := trick.top.rank) == JOKER:
            return 0
        plays = (move.cards for move in reversed(trick.plays))
        alike = takewhile(lambda play: play.shows == rank * len(play), plays)
        laid = tuple([card for play in alike for card in play])
        if not laid or any(card.rank != rank for card in laid):
            return 0
        return max(0, 4 - len(laid))


def _details(rules: "Rules") -> Details:
    yield N_(
        "Be quick: the chance goes when someone else lays cards or the trick ends. "
        "You may cut after passing, but not on your own play.†"
    )
    if rules.packs > 1:
        yield N_("Several players may be able to cut. The first to do so takes the trick.")
    if rules.jokers:
        yield N_("Jokers are never cut.")
    if rules.shapes.wild:
        yield N_("A play in which a card is wild cannot be cut.")
    plays = Lay(cards_named("7c")), Cut(cards_named("7d 7h 7s"))
    yield Illustration(plays, N_("Three more sevens cut in."))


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
