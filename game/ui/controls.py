"""Ties intents to elements. An element holds a number, by which its intent is found again."""

from collections.abc import Callable, Hashable
from typing import Any

from game.ui.dom import Js, Node, closest, h
from game.ui.intents import Intent
from game.ui.markup import Markup

_NUMBERS: dict[Hashable, int] = {}
_KNOWN: list[Any] = []


def tie(what: Intent | Callable[[Any], Intent]) -> int:
    """Give the number of an intent, or of a class that makes one from a control's value.

    Equal ones share a number, so that redrawing adds none.
    """
    if what not in _NUMBERS:
        _NUMBERS[what] = len(_KNOWN)
        _KNOWN.append(what)
    return _NUMBERS[what]


def drawn(part: Markup) -> Node:
    """Make the element that `part` describes, with its intents tied to it."""
    children = (child if isinstance(child, str) else drawn(child) for child in part.children)
    tied = {name: tie(v) if isinstance(v, Intent) else v for name, v in part.attributes.items()}
    return h(part.selector, *children, **tied)


def intent_at(target: Js, attribute: str = "data-intent") -> Intent | None:
    """Give the intent of the button, or the form, that `target` is in."""
    control = closest(target, f"[{attribute}]")
    return None if control is None else _KNOWN[int(control.getAttribute(attribute))]


def intent_from_value(target: Js, attribute: str) -> Intent | None:
    """Give the intent of the control that `target` is, with the value that it now has."""
    if (control := closest(target, f"[{attribute}]")) is None:
        return None
    make: Callable[[Any], Intent] = _KNOWN[int(control.getAttribute(attribute))]
    return make(control.checked if control.type == "checkbox" else control.value)
