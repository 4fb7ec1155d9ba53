"""`pass_locks`: a pass keeps a seat out until the trick ends."""

from typing import TYPE_CHECKING

from game.rules.effect import Effect
from game.rules.events import Event, Passed
from game.rules.switch import Switch, Timing, off_or_on
from game.rules.trick import Trick
from game.rules.words import N_, EventWords, PageSpot, RulesPage

if TYPE_CHECKING:
    from game.rules.options import Rules
    from game.rules.view import View

_TITLE = N_("A pass is final")
_MEANING = N_("Once you pass, you are out until the trick ends.")


class _PassLocks(Effect):
    def locks(self, trick: Trick) -> bool:
        return not trick.bound


def _page(rules: "Rules") -> RulesPage:
    if not rules.pass_locks:
        return {
            PageSpot.PASSING: [N_("You may always pass, and still play later in the same trick.")]
        }
    details = {
        "skips": [
            N_("Being skipped does not put you out, but you play again only if someone else does.")
        ],
        "or_nothing": [
            N_(
                "Passing when you could only equal does not put you out, "
                "but you play again only if someone else does."
            )
        ],
    }
    return {PageSpot.OWN_SECTION: [_MEANING, *details.get(rules.equal, [])]}


def _tells(event: Event, _view: "View") -> EventWords | None:
    if not isinstance(event, Passed) or not event.locked:
        return None
    return EventWords(
        N_("{name} passes, and is out of this trick."),
        seat=event.seat,
        to_you=N_("You pass, and are out of this trick."),
    )


SWITCH = Switch(
    "pass_locks",
    _TITLE,
    Timing.IN_PLAY,
    off_or_on(_TITLE, _MEANING, _PassLocks()),
    page=_page,
    tells=_tells,
)
