"""`wild`: jokers, and perhaps twos, stand for other cards."""

from typing import TYPE_CHECKING

from game.rules.cards import JOKER, Card
from game.rules.effect import Effect
from game.rules.shapes import Shapes
from game.rules.switch import Choice, RuleGroup, Switch, Timing
from game.rules.switches.packs import has_rank
from game.rules.words import N_, Details, Illustration, PageSpot, RulesPage

if TYPE_CHECKING:
    from game.rules.options import Rules


_JOKERS = N_("A joker may stand for any card in a play.")


class _Wild(Effect):
    def __init__(self, ranks: str) -> None:
        self._ranks = ranks

    def shapes(self, shapes: Shapes) -> Shapes:
        return shapes._replace(wild=self._ranks)

    def prizes(self, card: Card) -> int:
        return card.rank in self._ranks


def _page(rules: "Rules") -> RulesPage:
    return {PageSpot.OWN_SECTION: [*_details(rules)]} if rules.shapes.wild else {}


def _details(rules: "Rules") -> Details:
    if rules.jokers:
        yield _JOKERS
        yield N_(
            "On their own, jokers are the highest rank. They answer as any other "
            "group does, and do not end the trick."
        )
    if rules.wild == "twos":
        yield N_("A two may stand for any rank in a group. Twos on their own are just twos.†")
        if rules.jokers:
            yield N_("Twos with jokers are twos as well.")
        if rules.exchange != "none":
            yield N_("In the exchange, twos rank above every ordinary card.")
    yield N_("A wild play is as good as a natural one.†")
    wild = "*r" if rules.jokers else "2s"
    yield Illustration(f"7c 7h, Kd {wild}", N_("The wild card completes a higher pair."))


SWITCH: Switch[str] = Switch(
    "wild",
    N_("Wild cards"),
    Timing.IN_PLAY,
    {
        "none": Choice(N_("No wild cards"), N_("Every card is only itself.")),
        "jokers": Choice(
            N_("Jokers"),
            _JOKERS,
            _Wild(JOKER),
            tag=N_("Jokers are wild"),
            matters=lambda rules: rules.jokers > 0,
        ),
        "twos": Choice(
            N_("Twos"),
            N_("A two may stand for any rank in a group. Jokers, if any, are wild too."),
            _Wild("2" + JOKER),
            tag=N_("Twos are wild"),
            matters=lambda rules: has_rank(rules, "2"),
            instead="jokers",
        ),
    },
    topic=RuleGroup.CARDS,
    page=_page,
    needs_suits=True,
)
