"""`threes`: the three moves up the ranking, in the exchange and in runs too."""

from typing import TYPE_CHECKING

from game.rules.effect import Effect
from game.rules.switch import Choice, RuleGroup, Switch, Timing, section
from game.rules.switches.packs import has_rank
from game.rules.words import N_, Details, Illustration

if TYPE_CHECKING:
    from game.rules.options import Rules


class _UnderAce(Effect):
    def ranks(self, ranks: str) -> str:
        return ranks.replace("3", "").replace("A", "3A") if "3" in ranks else ranks


class _Top(Effect):
    def ranks(self, ranks: str) -> str:
        return ranks.replace("3", "") + "3" if "3" in ranks else ranks


def _details(rules: "Rules") -> Details:
    plays = "Kc, 3h, As" if rules.threes == "under_ace" else "Kc, As, 3h"
    yield Illustration(plays, N_("Each beats the one before."))


SWITCH: Switch[str] = Switch(
    "threes",
    N_("Threes"),
    Timing.ON_PACK,
    {
        "low": Choice(N_("Low"), N_("The three is just below the four.")),
        "under_ace": Choice(
            N_("Under the ace"),
            N_("The three ranks just below the ace."),
            _UnderAce(),
            tag=N_("Threes under the ace"),
        ),
        "top": Choice(
            N_("On top"),
            N_("The three ranks above the ace and the two."),
            _Top(),
            tag=N_("Threes on top"),
        ),
    },
    topic=RuleGroup.CARDS,
    matters=lambda rules: has_rank(rules, "3"),
    page=section("threes", _details),
)
