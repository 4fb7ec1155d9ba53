"""`master_card`: one card that, alone, answers anything and ends the trick."""

from typing import TYPE_CHECKING

from game.rules.cards import Card
from game.rules.effect import Effect
from game.rules.moves import Move
from game.rules.shapes import Shapes
from game.rules.switch import Choice, RuleGroup, Switch, Timing, invoked, section
from game.rules.switches.packs import has_rank
from game.rules.trick import Trick
from game.rules.words import N_, Details, EventWords, Illustration, Text

if TYPE_CHECKING:
    from game.rules.options import Rules
    from game.rules.view import View


class _Master(Effect):
    def __init__(self, card: Card) -> None:
        self._card = card

    def shapes(self, shapes: Shapes) -> Shapes:
        return shapes.telling_apart(self._card)

    def prizes(self, card: Card) -> int:
        return 2 * (card.face == self._card)

    def trumps(self, order: str, trick: Trick, play: Move) -> bool:
        return bool(self.stops(trick.top, play))

    def stops(self, beaten: Move, play: Move) -> str | None:
        return "master_card" if len(play) == 1 and play[0].face == self._card else None

    def task(self, view: "View", weakest: Move) -> Text | None:
        only = all(self.stops(play, play) for play in view.legal_moves() if play)
        return N_("Only your master card beats {play}.") if only else None


def _choice(card: Card) -> Choice:
    meaning = N_("Laid alone, the {card} beats any play and ends the trick.").format(card=card)
    tag = N_("{card} beats all").format(card=card)
    return Choice(
        Text("{card}").format(card=card),
        meaning,
        _Master(card),
        tag=tag,
        matters=lambda rules: has_rank(rules, card.rank),
    )


def _details(rules: "Rules") -> Details:
    yield N_("It may be led, too. Among other cards it is ordinary.")
    if rules.exchange != "none" and rules.jokers:
        yield N_("In the exchange, only a joker ranks above it.")
    elif rules.exchange != "none":
        yield N_("In the exchange, it is the highest card.")
    yield Illustration(f"Kc Ks Kh, {rules.master_card}", N_("The trick ends at once."))


SWITCH: Switch[str] = Switch(
    "master_card",
    N_("Master card"),
    Timing.IN_PLAY,
    {
        "none": Choice(N_("No master card"), N_("No one card beats everything.")),
        **{card: _choice(Card(card)) for card in ("2d", "Ad", "3d")},
    },
    topic=RuleGroup.POWERS,
    page=section("master_card", _details),
    tells=invoked(
        "master_card", EventWords(N_("Nothing beats the master card."), stamp=N_("Master card!"))
    ),
    needs_suits=True,
)
