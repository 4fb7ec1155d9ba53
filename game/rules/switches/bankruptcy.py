"""`bankruptcy`: a President who does not come first again drops to the bottom."""

from typing import TYPE_CHECKING

from game.rules.effect import Effect
from game.rules.switch import RuleGroup, Switch, Timing, invoked, off_or_on, section
from game.rules.words import N_, Details, EventWords

if TYPE_CHECKING:
    from game.rules.options import Rules


_TITLE = N_("Bankruptcy")
_MEANING = N_(
    "If someone else takes first place, the last hand’s winner is out at once, and comes last."
)


class _Bankruptcy(Effect):
    def ruins(self) -> str | None:
        return "bankruptcy"


def _details(rules: "Rules") -> Details:
    yield N_("Their cards are put away unseen.")
    if rules.no_top_finish:
        yield N_("It counts as a forbidden finish, so only an earlier one ranks lower.")


_RUINED = EventWords(
    N_("{name} has lost first place, and is bankrupt."),
    to_you=N_("You have lost first place, and are bankrupt."),
    stamp=N_("Bankrupt!"),
    foretold=N_("It bankrupts {name}."),
)
SWITCH = Switch(
    "bankruptcy",
    _TITLE,
    Timing.IN_PLAY,
    off_or_on(_TITLE, _MEANING, _Bankruptcy()),
    topic=RuleGroup.TITLES,
    page=section("bankruptcy", _details),
    tells=invoked("bankruptcy", _RUINED),
)
