"""`jack_reverses`: a jack reverses the order until the trick ends."""

from typing import TYPE_CHECKING

from game.rules.effect import Effect
from game.rules.play import Play
from game.rules.switch import Acts, Switch, invoked, off_or_on, section
from game.rules.words import N_, Pictured, Telling

if TYPE_CHECKING:
    pass


_TITLE = N_("Jacks reverse")
_MEANING = N_("After a jack, the order is reversed until the trick ends.")


class _JackReverses(Effect):
    def flips(self, play: Play) -> str | None:
        return "jack_reverses" if "J" in play.shows else None


_REVERSED = Telling(
    N_("A jack reverses the order until the trick ends."),
    stamp=N_("Reversed!"),
    foretold=N_("It reverses the order for this trick."),
)
SWITCH = Switch(
    "jack_reverses",
    _TITLE,
    Acts.IN_PLAY,
    off_or_on(_TITLE, _MEANING, _JackReverses()),
    page=section(
        "jack_reverses",
        N_(
            "A second jack changes nothing, and in a revolution a jack "
            "brings back the usual order.†"
        ),
        Pictured("7c, Jh, 5s", N_("The five now beats the jack.")),
    ),
    tells=invoked("jack_reverses", _REVERSED),
)
