"""How a rule is declared. The declarations themselves are in `game.rules.switches`."""

from collections.abc import Callable
from copy import copy
from enum import IntEnum, auto
from typing import TYPE_CHECKING, Generic, TypeAlias, TypeVar

from game.rules.effect import Effect
from game.rules.events import Event, Invoked
from game.rules.words import Page, Pictured, Spot, Telling, Text

if TYPE_CHECKING:
    from game.rules.options import Rules
    from game.rules.view import View

Value: TypeAlias = bool | int | str
V = TypeVar("V", bound=Value)


class Acts(IntEnum):
    IN_PLAY = auto()
    ON_PLAY_AND_PACK = auto()
    ON_PACK = auto()
    BETWEEN_HANDS = auto()


class Choice:
    """One value of a rule. The Classic one has no effect."""

    def __init__(
        self, label: Text, meaning: Text, effect: Effect | None = None, *, tag: Text | None = None
    ) -> None:
        """`label` is for the form, and `tag` for the table's caption if it needs other words."""
        self.label, self.meaning, self.effect, self.tag = label, meaning, effect, tag or label


class Switch(Generic[V]):
    """A rule that a table may change.

    name: its key in saves, deal files and the protocol.
    title: its heading in the form. With none, the form leaves it out.
    choices: Classic first. Links store a value by its position: only ever append.
    page: what it adds to the rules page under any rules, Classic too. By default, its meaning
        has a section while it is in force.
    tells: its words for an event that it caused, and None for any other.
    optional: whether it belongs to the reference game, and so comes first in the form.
    needs_suits: whether the protocol must write suits while it is in force.
    """

    def __init__(
        self,
        name: str,
        title: Text | None,
        acts: Acts,
        choices: dict[V, Choice],
        *,
        page: "Callable[[Rules], Page] | None" = None,
        tells: "Callable[[Event, View], Telling | None] | None" = None,
        optional: bool = False,
        needs_suits: bool = False,
    ) -> None:
        self.name, self.title, self.acts, self.choices = name, title, acts, choices
        self.page, self.tells, self.optional = page, tells, optional
        self.classic, self.needs_suits = next(iter(choices)), needs_suits


def off_or_on(title: Text, meaning: Text, effect: Effect) -> dict[bool, Choice]:
    return {False: Choice(title, meaning), True: Choice(title, meaning, effect)}


def invoked(rule: str, telling: Telling) -> "Callable[[Event, View], Telling | None]":
    """Make the `tells` of a rule that says the same whenever it is invoked."""

    def tells(event: Event, _view: "View") -> Telling | None:
        if not isinstance(event, Invoked) or event.rule != rule:
            return None
        told = copy(telling)
        told.seat = event.seat
        return told

    return tells


def section(rule: str, *parts: Text | Pictured) -> "Callable[[Rules], Page]":
    """Make the `page` of a rule that says its meaning, and then `parts`, while it is in force."""

    def page(rules: "Rules") -> Page:
        choice = rules.choice(rule)
        return {Spot.OWN_SECTION: [choice.meaning, *parts]} if choice.effect else {}

    return page
