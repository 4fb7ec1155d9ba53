"""`runs` and `run_revolution`: consecutive cards of one suit, and long ones reversing the order."""

from typing import TYPE_CHECKING

from game.rules.cards import Card
from game.rules.effect import Effect
from game.rules.errors import Objection
from game.rules.play import Play, Run
from game.rules.ranking import ranking
from game.rules.shapes import SUITED_CARDS, Shapes
from game.rules.switch import Acts, Choice, Switch
from game.rules.trick import Trick
from game.rules.words import N_, Page, Pictured, Spot, Text

if TYPE_CHECKING:
    from game.rules.options import Rules
    from game.rules.view import View


class _Higher(Effect):
    def _to_beat(self, strengths: list[int]) -> int:
        return min(strengths)

    def shapes(self, shapes: Shapes) -> Shapes:
        return shapes._replace(runs=True, apart=SUITED_CARDS, suits_count=True)

    def allows(self, order: str, trick: Trick, play: Play) -> bool:
        top = trick.top
        if not (isinstance(play, Run) and isinstance(top, Run) and len(play) == len(top)):
            return False
        return min(map(order.index, play.shows)) > self._to_beat([*map(order.index, top.shows)])

    def no_answer(self, view: "View", objection: Objection) -> Text | None:
        is_run = isinstance(view.table.trick.top, Run) and objection is not Objection.MUST_EQUAL
        return N_("You have no run that answers {play}") if is_run else None

    def refusal(self, view: "View", card: Card, objection: Objection) -> Text | None:
        is_run = isinstance(view.table.trick.top, Run) and objection is not Objection.MUST_EQUAL
        return N_("That card is in no run that answers {play}.") if is_run else None


class _Above(_Higher):
    def _to_beat(self, strengths: list[int]) -> int:
        return max(strengths)


class _Revolution(Effect):
    def __init__(self, length: int) -> None:
        self._length = length

    def reverses(self, play: Play) -> bool:
        return isinstance(play, Run) and len(play) >= self._length


def _page(rules: "Rules") -> Page:
    if not rules.shapes.runs:
        return {}
    ranks, step = ranking(rules), 1 if rules.runs == "higher" else 3
    shown = ((ranks[:3], "c"), (ranks[step : step + 3], "h"))
    plays = tuple(Run.showing(shows, (rank + suit for rank in shows)) for shows, suit in shown)
    jokers = [N_("At least two of its cards are not jokers.†")] if rules.shapes.wild else []
    return {
        Spot.OWN_SECTION: [
            N_(
                "Three or more cards of one suit, in consecutive ranks, may be "
                "led as a run. It never wraps round."
            ),
            *jokers,
            rules.choice("runs").meaning,
            N_("A group does not answer a run of its size, nor a run a group."),
            Pictured(plays, N_("The lowest run that answers the first.")),
        ]
    }


def _revolution(n: int) -> Choice:
    meaning = N_("A run of {n} cards or more reverses the order, as a revolution does.")
    label, tag = N_("{n} or more"), N_("Runs of {n} reverse")
    return Choice(label.format(n=n), meaning.format(n=n), _Revolution(n), tag=tag.format(n=n))


RUNS: Switch[str] = Switch(
    "runs",
    N_("Runs"),
    Acts.IN_PLAY,
    {
        "off": Choice(N_("No runs"), N_("A play is always cards of one rank.")),
        "higher": Choice(
            N_("Start higher"),
            N_("A run is beaten by one as long that starts higher."),
            _Higher(),
            tag=N_("Runs"),
        ),
        "above": Choice(
            N_("Wholly above"),
            N_("A run is beaten by one as long that starts above its highest card."),
            _Above(),
            tag=N_("Runs, wholly above"),
        ),
    },
    page=_page,
    needs_suits=True,
)
RUN_REVOLUTION: Switch[int] = Switch(
    "run_revolution",
    N_("Revolution by a run"),
    Acts.IN_PLAY,
    {
        0: Choice(N_("Never"), N_("No run reverses the order.")),
        4: _revolution(4),
        5: _revolution(5),
    },
)
