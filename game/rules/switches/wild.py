"""`wild`: jokers, and perhaps twos, stand for other cards."""

from typing import TYPE_CHECKING

from game.rules.cards import JOKER, Card
from game.rules.effect import Effect
from game.rules.events import Event, Played
from game.rules.play import Play
from game.rules.shapes import Shapes
from game.rules.switch import Acts, Choice, Switch
from game.rules.words import N_, Nn_, Page, Pictured, Spot, Telling, Text

if TYPE_CHECKING:
    from game.rules.options import Rules
    from game.rules.view import View


class _Wild(Effect):
    def __init__(self, ranks: str) -> None:
        self._ranks = ranks

    def shapes(self, shapes: Shapes) -> Shapes:
        return shapes._replace(wild=self._ranks)

    def prizes(self, card: Card) -> int:
        return card[0] in self._ranks


def _page(rules: "Rules") -> Page:
    if not rules.shapes.wild:
        return {}
    parts: list[Text | Pictured] = [rules.choice("wild").meaning]
    if rules.jokers:
        parts.append(
            N_(
                "Alone, jokers are the highest rank. They answer only as many "
                "cards, and do not end the trick."
            )
        )
    if rules.wild == "twos":
        parts.append(
            N_(
                "Twos laid together, with or without jokers, are just twos.† In the "
                "exchange they rank above every ordinary card."
            )
        )
    wild = "*r" if rules.jokers else "2s"
    example = Pictured(f"6c 6h, 7d {wild}", N_("With the wild card, the seven makes a pair."))
    return {Spot.OWN_SECTION: [*parts, N_("A wild play is as good as a natural one.†"), example]}


def _tells(event: Event, _view: "View") -> Telling | None:
    if not isinstance(event, Played) or not (play := event.cards).stand_ins:
        return None
    stood_for = Play(
        rank + "s" for card, rank in zip(play, play.shows, strict=True) if card[0] != rank
    )
    text = Nn_("The wild card stands for {cards}.", "The wild cards stand for {cards}.")
    text = text.format(n=len(stood_for), cards=stood_for)
    return Telling(text, foretold=text)


SWITCH: Switch[str] = Switch(
    "wild",
    N_("Wild cards"),
    Acts.IN_PLAY,
    {
        "none": Choice(N_("None"), N_("Every card is only itself.")),
        "jokers": Choice(
            N_("Jokers"),
            N_("A joker may stand for any card beside it."),
            _Wild(JOKER),
            tag=N_("Wild jokers"),
        ),
        "twos": Choice(
            N_("Jokers and twos"),
            N_("A joker may stand for any card beside it, and a two for any rank in a group."),
            _Wild("2" + JOKER),
            tag=N_("Wild twos"),
        ),
    },
    page=_page,
    tells=_tells,
    needs_suits=True,
)
