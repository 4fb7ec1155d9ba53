"""`spade_three`: the three of spades answers a lone joker, and ends the trick."""

from typing import TYPE_CHECKING

from game.rules.cards import JOKER, Card
from game.rules.effect import Effect
from game.rules.moves import Move
from game.rules.shapes import Shapes
from game.rules.switch import RuleGroup, Switch, Timing, invoked, off_or_on, section
from game.rules.switches.packs import has_rank
from game.rules.trick import Trick
from game.rules.words import N_, Details, EventWords, Illustration, Text

if TYPE_CHECKING:
    from game.rules.options import Rules
    from game.rules.view import View


_CARD = Card("3s")
_TITLE = N_("{card} beats a joker").format(card=_CARD)
_MEANING = N_("Laid alone, the {card} beats a lone joker and ends the trick.").format(card=_CARD)


def _is_lone_joker(play: Move) -> bool:
    return len(play) == 1 and play.rank == JOKER


class _SpadeThree(Effect):
    def shapes(self, shapes: Shapes) -> Shapes:
        return shapes.telling_apart(_CARD)._replace(suits_count=True)

    def trumps(self, order: str, trick: Trick, play: Move) -> bool:
        return bool(self.stops(trick.top, play))

    def spares(self, play: Move) -> bool:
        return _is_lone_joker(play)

    def stops(self, beaten: Move, play: Move) -> str | None:
        is_alone = len(play) == 1 and play[0].face == _CARD
        return "spade_three" if is_alone and _is_lone_joker(beaten) else None

    def task(self, view: "View", weakest: Move) -> Text | None:
        text = N_("The {card} beats the joker.").format(card=_CARD)
        return text if self.stops(view.table.trick.top, weakest) else None


def _details(_rules: "Rules") -> Details:
    yield N_("So a lone joker does not end the trick itself.")
    yield Illustration("*r, 3s", N_("The trick ends at once."))


_SLAIN = EventWords(N_("The {card} beats the joker.").format(card=_CARD), stamp=N_("Joker beaten!"))
SWITCH = Switch(
    "spade_three",
    _TITLE,
    Timing.IN_PLAY,
    off_or_on(_TITLE, _MEANING, _SpadeThree()),
    topic=RuleGroup.POWERS,
    matters=lambda rules: rules.jokers > 0 and has_rank(rules, "3"),
    page=section("spade_three", _details),
    tells=invoked("spade_three", _SLAIN),
    needs_suits=True,
)
