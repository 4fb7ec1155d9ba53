"""`bankruptcy`: a President who does not come first again drops to the bottom."""

from typing import TYPE_CHECKING

from game.rules.effect import Effect
from game.rules.switch import Acts, Switch, invoked, off_or_on, section
from game.rules.words import N_, Telling

if TYPE_CHECKING:
    pass


_TITLE = N_("Bankruptcy")
_MEANING = N_(
    "If someone else goes out first, the last hand’s winner is out at once, and comes last."
)


class _Bankruptcy(Effect):
    def ruins(self) -> str | None:
        return "bankruptcy"


_RUINED = Telling(
    N_("{name} has lost first place, and is bankrupt."),
    to_you=N_("You have lost first place, and are bankrupt."),
    stamp=N_("Bankrupt!"),
    foretold=N_("It bankrupts {name}."),
)
SWITCH = Switch(
    "bankruptcy",
    _TITLE,
    Acts.IN_PLAY,
    off_or_on(_TITLE, _MEANING, _Bankruptcy()),
    page=section(
        "bankruptcy",
        N_("Their cards are put away unseen. Only an earlier forbidden finish ranks lower."),
    ),
    tells=invoked("bankruptcy", _RUINED),
)
