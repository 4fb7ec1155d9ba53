"""`jack_reverses`: a jack reverses the order until the trick ends."""

from typing import TYPE_CHECKING

from game.rules.cards import Card
from game.rules.effect import Effect
from game.rules.moves import Lay, Move
from game.rules.switch import RuleGroup, Switch, Timing, invoked, off_or_on, section
from game.rules.words import N_, Details, EventWords, Illustration

if TYPE_CHECKING:
    from game.rules.options import Rules


_JACK = Lay([Card("Js")])
_TITLE = N_("{card} reverses").format(card=_JACK)
_MEANING = N_("{card} reverses the order until the trick ends.").format(card=_JACK)


class _JackReverses(Effect):
    def flips(self, play: Move) -> str | None:
        return "jack_reverses" if "J" in play.shows else None


def _details(rules: "Rules") -> Details:
    yield N_("Laying another in the same trick changes nothing.†")
    if rules.revolution or rules.run_revolution:
        yield N_("During a revolution, it brings back the usual order.")
    yield Illustration("7c, Jh, 7s", N_("A seven now beats {card}.").format(card=_JACK))


_REVERSED = EventWords(
    _MEANING,
    stamp=N_("Reversed!"),
    foretold=N_("It reverses the order for this trick."),
)
SWITCH = Switch(
    "jack_reverses",
    _TITLE,
    Timing.IN_PLAY,
    off_or_on(_TITLE, _MEANING, _JackReverses()),
    topic=RuleGroup.REVERSALS,
    page=section("jack_reverses", _details),
    tells=invoked("jack_reverses", _REVERSED),
)
