"""`no_top_finish`: going out on the top rank or a joker puts a seat last."""

from typing import TYPE_CHECKING

from game.rules.cards import JOKER, Card
from game.rules.effect import Effect
from game.rules.events import Event, WentOut
from game.rules.moves import Move
from game.rules.ranking import top_rank
from game.rules.switch import RuleGroup, Switch, Timing, off_or_on
from game.rules.switches.top_rank import which_is_top
from game.rules.words import N_, EventWords, PageSpot, RulesPage

if TYPE_CHECKING:
    from game.rules.options import Rules
    from game.rules.view import View

_TITLE = N_("No top finish")
_MEANING = N_("Going out on the top rank or a joker puts you last.")


class _NoTopFinish(Effect):
    def forbids_finish(self, order: str, play: Move, stops: bool) -> bool:
        return stops or play.rank == JOKER or top_rank(order) in play.shows or bool(play.stand_ins)


def _page(rules: "Rules") -> RulesPage:
    if not rules.no_top_finish:
        return {}
    meaning = _MEANING if rules.jokers else N_("Going out on the top rank puts you last.")
    several = N_(
        "If several do it, the earliest is lowest. "
        "Even the player left holding cards ranks above them."
    )
    also = {
        N_("So does going out on a play with a wild card."): rules.shapes.wild,
        N_("So does going out on an eight."): rules.eight_closes,
        N_("So does going out by beating a joker with the {card}.").format(card=Card("3s")): (
            rules.spade_three
        ),
        N_("So does going out on the master card."): rules.master_card != "none",
    }
    others = [text for text, applies in also.items() if applies]
    return {PageSpot.OWN_SECTION: [meaning, *others, which_is_top(rules), several]}


def _tells(event: Event, _view: "View") -> EventWords | None:
    if not isinstance(event, WentOut) or event.place is not None:
        return None
    return EventWords(
        N_("{name} went out on a forbidden card, and drops to the bottom."),
        seat=event.seat,
        to_you=N_("You went out on a forbidden card, and drop to the bottom."),
        stamp=N_("Forbidden finish!"),
    )


SWITCH = Switch(
    "no_top_finish",
    _TITLE,
    Timing.IN_PLAY,
    off_or_on(_TITLE, _MEANING, _NoTopFinish()),
    topic=RuleGroup.TITLES,
    page=_page,
    tells=_tells,
)
