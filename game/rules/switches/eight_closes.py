"""`eight_closes`: a play that shows an eight ends the trick."""

from typing import TYPE_CHECKING

from game.rules.effect import Effect
from game.rules.moves import Move
from game.rules.switch import RuleGroup, Switch, Timing, invoked, off_or_on, section
from game.rules.switches.packs import has_rank
from game.rules.words import N_, Details, EventWords, Illustration

if TYPE_CHECKING:
    from game.rules.options import Rules


_TITLE = N_("Eights close")
_MEANING = N_("A play with an eight in it ends the trick.")


class _EightCloses(Effect):
    def stops(self, beaten: Move, play: Move) -> str | None:
        return "eight_closes" if "8" in play.shows else None


def _details(_rules: "Rules") -> Details:
    yield Illustration("7c, 8h", N_("The trick ends at once."))


SWITCH = Switch(
    "eight_closes",
    _TITLE,
    Timing.IN_PLAY,
    off_or_on(_TITLE, _MEANING, _EightCloses()),
    topic=RuleGroup.POWERS,
    matters=lambda rules: has_rank(rules, "8"),
    page=section("eight_closes", _details),
    tells=invoked("eight_closes", EventWords(N_("An eight closes."), stamp=N_("Eight stop!"))),
)
