"""`four_closes`: the trick ends when the last four cards laid share a rank."""

from typing import TYPE_CHECKING

from game.rules.effect import Effect
from game.rules.events import Ending, Event, TrickEnded
from game.rules.moves import Run
from game.rules.switch import RuleGroup, Switch, Timing, off_or_on, section
from game.rules.trick import SeatMove
from game.rules.words import N_, Details, EventWords, Illustration

if TYPE_CHECKING:
    from game.rules.options import Rules
    from game.rules.view import View

_TITLE = N_("Four closes")
_MEANING = N_("The trick ends when the last four cards laid share a rank.")


class _FourCloses(Effect):
    def closes(self, order: str, plays: tuple[SeatMove, ...]) -> Ending | None:
        laid = "".join(["-" if isinstance(p, Run) else p.shows for _seat, p in plays[-4:]])
        return Ending.FOUR if laid.endswith(plays[-1].cards.rank * 4) else None


def _details(rules: "Rules") -> Details:
    if rules.shapes.wild:
        yield N_("A wild card counts as the rank that it stands for.")
    if rules.shapes.runs:
        yield N_("The cards of a run never count.")
    four = "7c 7d 7s 7h" if rules.equal == "off" else "7c 7d, 7s 7h"
    yield Illustration(four, N_("The trick ends at once."))


def _tells(event: Event, _view: "View") -> EventWords | None:
    closed = isinstance(event, TrickEnded) and event.ending is Ending.FOUR
    return EventWords(N_("Four of a kind closes."), stamp=N_("Closed!")) if closed else None


SWITCH = Switch(
    "four_closes",
    _TITLE,
    Timing.IN_PLAY,
    off_or_on(_TITLE, _MEANING, _FourCloses()),
    topic=RuleGroup.POWERS,
    page=section("four_closes", _details),
    tells=_tells,
)
