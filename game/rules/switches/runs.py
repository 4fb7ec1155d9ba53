"""`runs` and `run_revolution`: consecutive cards of one suit, and long ones reversing the order."""

from typing import TYPE_CHECKING

from game.rules.cards import Card
from game.rules.effect import Effect
from game.rules.errors import Objection
from game.rules.moves import Move, Run
from game.rules.ranking import ranking
from game.rules.shapes import SUITED_CARDS, Shapes
from game.rules.switch import Choice, RuleGroup, Switch, Timing, section
from game.rules.switches.packs import is_spanish
from game.rules.trick import Trick
from game.rules.words import N_, Details, Illustration, Text

if TYPE_CHECKING:
    from game.rules.options import Rules
    from game.rules.view import View


class _Higher(Effect):
    def _to_beat(self, strengths: list[int]) -> int:
        return min(strengths)

    def shapes(self, shapes: Shapes) -> Shapes:
        return shapes._replace(runs=True, apart=SUITED_CARDS, suits_count=True)

    def allows(self, order: str, trick: Trick, play: Move) -> bool:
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


class _RunRevolution(Effect):
    def __init__(self, length: int) -> None:
        self._length = length

    def reverses(self, play: Move) -> bool:
        return isinstance(play, Run) and len(play) >= self._length


def _run(rules: "Rules", start: int, length: int, suit: str) -> Run:
    shows = ranking(rules)[start : start + length]
    return Run.showing(shows, (Card(rank + suit) for rank in shows))


def _details(rules: "Rules") -> Details:
    yield N_("A run never wraps round from the highest rank to the lowest.")
    if is_spanish(rules):
        yield N_("The sota follows the seven.")
    if rules.shapes.wild and rules.jokers:
        yield N_("A joker may fill a place, but at least two of the cards are not jokers.†")
    yield N_("A group does not answer a run of its size, nor a run a group.")
    plays = _run(rules, 0, 3, "c"), _run(rules, 1 if rules.runs == "higher" else 3, 3, "h")
    if rules.eight_closes and "8" in plays[0].shows:
        yield Illustration((_run(rules, 5, 3, "c"),), N_("A run of three cards."))
    else:
        yield Illustration(plays, N_("The lowest run that answers the first."))


def _revolution_details(rules: "Rules") -> Details:
    yield N_("Low cards then beat high ones, until the order is reversed again or the hand ends.")
    run = _run(rules, 0, rules.run_revolution, "s")
    yield Illustration((run,), N_("After these, a seven beats an ace."))


def _revolution(n: int) -> Choice:
    meaning = N_("A run of {n} cards or more reverses the order, as a revolution does.")
    label, tag = N_("{n} or more"), N_("Runs of {n} reverse")
    return Choice(label.format(n=n), meaning.format(n=n), _RunRevolution(n), tag=tag.format(n=n))


RUNS: Switch[str] = Switch(
    "runs",
    N_("Runs"),
    Timing.IN_PLAY,
    {
        "off": Choice(N_("No runs"), N_("A play is always cards of one rank.")),
        "higher": Choice(
            N_("Start higher"),
            N_(
                "Three or more cards in a row, of one suit, are a run. "
                "One as long beats it by starting higher."
            ),
            _Higher(),
            tag=N_("Runs"),
        ),
        "above": Choice(
            N_("Wholly above"),
            N_(
                "Three or more cards in a row, of one suit, are a run. "
                "One as long beats it by starting above its highest card."
            ),
            _Above(),
            tag=N_("Runs, wholly above"),
        ),
    },
    page=section("runs", _details),
    needs_suits=True,
)
RUN_REVOLUTION: Switch[int] = Switch(
    "run_revolution",
    N_("Revolution by a run"),
    Timing.IN_PLAY,
    {
        0: Choice(N_("Never"), N_("No run reverses the order.")),
        4: _revolution(4),
        5: _revolution(5),
    },
    topic=RuleGroup.REVERSALS,
    matters=lambda rules: rules.shapes.runs,
    page=section("run_revolution", _revolution_details),
)
