"""Rules that exist only inside a test: `with declared(SEVENS) as rules: ...`."""

import sys
from contextlib import contextmanager

from game.rules.effect import Effect
from game.rules.errors import Objection
from game.rules.events import Invoked
from game.rules.options import CHOICES, CLASSIC, PLAY_RULES, SWITCHES, declare
from game.rules.switch import Switch, Timing, off_or_on
from game.rules.words import N_, EventWords


class _Sevens(Effect):
    def allows(self, order, trick, play):
        return play.rank == "7" and len(play) == len(trick.top)

    def objects(self, order, trick, play):
        is_barred = trick.plays and trick.top.rank == "6" and play.rank != "7"
        return Objection.TOO_WEAK if is_barred else None

    def closes(self, order, plays):
        return Invoked(plays[-1].seat, "sevens") if plays[-1].cards.rank == "7" else None

    def refusal(self, view, card, objection):
        return N_("Only sevens answer {play}.") if view.table.trick.top.rank == "6" else None


def _tells(event, _view):
    if isinstance(event, Invoked) and event.rule == "sevens":
        return EventWords(N_("{name} sweeps the table."), seat=event.seat, stamp=N_("Swept!"))
    return None


_TITLE = N_("Lucky sevens")
MEANING = "Sevens answer any rank and end the trick, and nothing else answers sixes."
SEVENS = Switch(
    "sevens", _TITLE, Timing.IN_PLAY, off_or_on(_TITLE, N_(MEANING), _Sevens()), tells=_tells
)


@contextmanager
def declared(switch):
    """Give Classic with the rule's last value. Afterwards, not even a cache knows of the rule."""
    play_rules = PLAY_RULES.copy()
    declare(switch)
    try:
        yield CLASSIC.with_changes({switch.name: CHOICES[switch.name][-1]})
    finally:
        del SWITCHES[switch.name], CHOICES[switch.name]
        PLAY_RULES[:] = play_rules
        modules = [module for name, module in sys.modules.items() if name.startswith("game.")]
        for value in (value for module in modules for value in vars(module).values()):
            if hasattr(type(value), "cache_clear"):
                value.cache_clear()
