"""`jokers`: how many the pack holds. What they do is Classic, and so is in `game.rules.judge`."""

from typing import TYPE_CHECKING

from game.rules.cards import JOKERS, Cards, without
from game.rules.effect import Effect
from game.rules.events import Ending, Event, TrickEnded
from game.rules.switch import Acts, Choice, Switch
from game.rules.trick import beaten_alone
from game.rules.words import N_, Page, Pictured, Spot, Telling

if TYPE_CHECKING:
    from game.rules.options import Rules
    from game.rules.view import View

ONLY_ANSWER = N_("Only a joker of yours beats {play}.")


class _NoJokers(Effect):
    def pack(self, cards: Cards) -> Cards:
        return without(cards, JOKERS)


def _page(rules: "Rules") -> Page:
    text = N_(
        "One joker beats any play, whatever its size, and ends the trick. "
        "It is never wild.† The two jokers are also a pair."
    )
    example = Pictured("Kc Kd Kh, *r", N_("One joker takes even three of a kind."))
    return {Spot.TRICKS: [text, example]} if rules.jokers else {}


def _tells(event: Event, view: "View") -> Telling | None:
    if not isinstance(event, TrickEnded) or event.ending is not Ending.JOKER:
        return None
    text = N_("Nothing beats a joker.")
    if beaten := beaten_alone(view.table.last_trick):
        text = N_("Nothing beats a joker, and one is enough for {play}.").format(play=beaten)
    return Telling(text, stamp=N_("Joker!"))


SWITCH = Switch(
    "jokers",
    N_("Jokers"),
    Acts.ON_PLAY_AND_PACK,
    {
        2: Choice(N_("Two jokers"), N_("One joker beats any play and ends the trick.")),
        0: Choice(N_("No jokers"), N_("The pack is dealt without them."), _NoJokers()),
    },
    page=_page,
    tells=_tells,
)
