"""How long the table waits. No wait depends on a hidden card, or it would betray one."""

from dataclasses import dataclass
from math import sqrt

from game.rules.events import Events, MustEqual, Passed, Revolted, Skipped, TrickEnded, WentOut
from game.rules.table import Table

_UNHURRIED = 5
"""With more players than this still holding cards, the waits shorten so that a round does not."""


@dataclass(frozen=True, slots=True)
class Pace:
    """The waits of one speed of play."""

    beat: float
    """The seconds that a play stays on the table before the next seat moves."""
    is_raced: bool = True
    """Whether a person may be racing to cut in or to play. Bots alone need less time."""

    def before_move(self, events: Events, table: Table) -> float:
        """Give the seconds in which to take in `events`, which have just led to `table`.

        At a large table a pass loses most of its time, and a play less, since it must be read.
        """
        share = _UNHURRIED / max(_UNHURRIED, len(table.sizes) - table.sizes.count(0))
        if any(isinstance(event, Revolted | Skipped | MustEqual | WentOut) for event in events):
            return self.beat * 1.8 * sqrt(share)
        is_pass = events and isinstance(events[0], Passed)
        return self.beat * (0.7 * share if is_pass else sqrt(share))

    def after(self, events: Events, table: Table) -> float:
        """Give the seconds from the showing of one move to that of the next."""
        ended = bool(events) and isinstance(events[-1], TrickEnded)
        return self.linger + self.beat if ended else self.before_move(events, table)

    def chance(self, table: Table) -> float:
        """Give the seconds left for a cut. It is the same whether or not a rival can make it."""
        is_open = not table.trick.passed and table.cut()
        return self.reaction if is_open else 0

    @property
    def reaction(self) -> float:
        """The seconds in which a person sees that they may cut in, and does."""
        return self.beat and 0.6 * self.is_raced + self.beat

    @property
    def linger(self) -> float:
        """The seconds that a winning play stays on the table."""
        return self.beat and 0.4 + self.beat * 1.1

    @property
    def leaving(self) -> float:
        """The seconds that a result takes to fade, or a gift to leave the hand."""
        return self.beat and 0.15


INSTANT = Pace(0)
CATCHING_UP = Pace(0.15)
SPEEDS = {"slow": Pace(1.4), "normal": Pace(0.8), "fast": Pace(0.35)}
