"""`revolution`: four of a rank laid at once reverses the order."""

from typing import TYPE_CHECKING

from game.rules.effect import Effect
from game.rules.events import Event, Revolted
from game.rules.moves import Move, Run
from game.rules.switch import RuleGroup, Switch, Timing, off_or_on, section
from game.rules.words import N_, Details, EventWords, Illustration

if TYPE_CHECKING:
    from game.rules.options import Rules
    from game.rules.view import View

_TITLE = N_("Revolution")
_MEANING = N_(
    "Four of a rank laid at once reverses the order, until another four or the next hand."
)


class _Revolution(Effect):
    def reverses(self, play: Move) -> bool:
        return len(play) >= 4 and not isinstance(play, Run)


def _details(rules: "Rules") -> Details:
    if rules.shapes.wild:
        yield N_("Wild cards count, and so does a group of more than four.")
    elif rules.packs > 1:
        yield N_("A group of more than four counts too.")
    if rules.jokers:
        yield N_("The joker stays on top.")
    yield Illustration("7c 7d 7s 7h", N_("After these, a seven beats an ace."))


def _tells(event: Event, _view: "View") -> EventWords | None:
    if not isinstance(event, Revolted):
        return None
    if event.reversed:
        text, stamp = N_("Revolution! Low cards now beat high ones."), N_("Revolution!")
    else:
        text, stamp = N_("Counter-revolution! High cards win again."), N_("Counter-revolution!")
    return EventWords(text, stamp=stamp, foretold=N_("It reverses the order."))


SWITCH = Switch(
    "revolution",
    _TITLE,
    Timing.IN_PLAY,
    off_or_on(_TITLE, _MEANING, _Revolution()),
    topic=RuleGroup.REVERSALS,
    page=section("revolution", _details),
    tells=_tells,
    optional=True,
)
