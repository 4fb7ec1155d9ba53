"""`exchange`: what the higher titles return, or no exchange at all."""

from dataclasses import replace
from typing import TYPE_CHECKING

from game.rules.effect import Effect
from game.rules.switch import Acts, Choice, Switch
from game.rules.words import N_

if TYPE_CHECKING:
    from game.rules.exchange import Gift


class _Worst(Effect):
    def gifts(self, gifts: tuple["Gift", ...]) -> tuple["Gift", ...]:
        return tuple(replace(gift, forced=True, lowest=not gift.forced) for gift in gifts)


class _NoGifts(Effect):
    def gifts(self, gifts: tuple["Gift", ...]) -> tuple["Gift", ...]:
        return ()


SWITCH: Switch[str] = Switch(
    "exchange",
    N_("Exchange"),
    Acts.BETWEEN_HANDS,
    {
        "choice": Choice(N_("Any cards back"), N_("The higher title returns any cards it likes.")),
        "worst": Choice(
            N_("Lowest cards back"), N_("The higher title must return its lowest cards."), _Worst()
        ),
        "none": Choice(
            N_("No exchange"), N_("There are titles, but no cards change hands."), _NoGifts()
        ),
    },
)
