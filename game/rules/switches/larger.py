"""`larger`: a group answers any play of fewer cards."""

from typing import TYPE_CHECKING

from game.rules.effect import Effect
from game.rules.events import Events, Invoked
from game.rules.moves import Move, Run
from game.rules.switch import Choice, Switch, Timing, invoked, section
from game.rules.trick import Trick
from game.rules.words import N_, Details, EventWords, Illustration, Text

if TYPE_CHECKING:
    from game.rules.options import Rules
    from game.rules.view import View


class _Larger(Effect):
    def __init__(self, fewest: int) -> None:
        self._fewest = fewest

    def trumps(self, order: str, trick: Trick, play: Move) -> bool:
        return not isinstance(play, Run) and len(trick.top) < len(play) >= self._fewest

    def after_play(self, trick: Trick) -> tuple[Trick, Events]:
        grew = 0 < len(trick.beaten) < len(trick.top)
        return trick, (Invoked(trick.plays[-1].seat, "larger"),) if grew else ()

    def task(self, view: "View", weakest: Move) -> Text | None:
        size = len(view.table.trick.top)
        only_larger = all(len(play) > size for play in view.legal_moves() if play)
        return N_("Only a larger group of yours beats {play}.") if only_larger else None


def _details(rules: "Rules") -> Details:
    group = "7c 7d" if rules.larger == "any" else "7c 7d 7h 7s"
    yield Illustration(f"Kc, {group}", N_("The sevens win, because there are more of them."))


SWITCH: Switch[str] = Switch(
    "larger",
    N_("Larger groups"),
    Timing.IN_PLAY,
    {
        "off": Choice(N_("Never"), N_("An answer has as many cards as the last play.")),
        "fours": Choice(
            N_("Four of a kind"),
            N_("Four or more of a rank beat any play of fewer cards."),
            _Larger(4),
            tag=N_("Four of a kind beats fewer"),
        ),
        "any": Choice(
            N_("Any group"),
            N_("A group beats any play of fewer cards, whatever its rank."),
            _Larger(2),
            tag=N_("More beats fewer"),
        ),
    },
    page=section("larger", _details),
    tells=invoked(
        "larger",
        EventWords(
            N_("More cards beat fewer: that is now the number to match."), stamp=N_("Outnumbered!")
        ),
    ),
)
