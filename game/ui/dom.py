"""A thin layer over the DOM. Text only ever enters the page as text, never as markup."""

import traceback
from collections.abc import Callable
from typing import Any, TypeAlias

from pyodide.ffi import create_proxy, jsnull
from pyscript import document, window

from game.i18n.language import isolated

Js: TypeAlias = Any
"""An object of the browser."""
Attribute: TypeAlias = str | int | float | bool | None
Child: TypeAlias = "Node | str | None"

BODY_DATA: Js = document.body.dataset
"""Kept, since each step from one browser object to the next costs a proxy."""
_SVG_TAGS = frozenset({"svg", "g", "line", "polyline", "polygon", "circle", "text"})


class Node:
    """An element that remembers what it was told, and touches the DOM only for a change."""

    __slots__ = ("_known", "element")

    def __init__(self, element: Js) -> None:
        self.element = element
        self._known: dict[str, Attribute] = {}

    def set(self, **attributes: Attribute) -> "Node":
        """Set attributes: `aria_label` is aria-label, True is present, False and None absent."""
        for name, value in attributes.items():
            if self._changes(name, None if value is False else "" if value is True else value):
                if value is None or value is False:
                    self.element.removeAttribute(name.replace("_", "-"))
                else:
                    self.element.setAttribute(name.replace("_", "-"), str(self._known[name]))
        return self

    def style(self, **variables: str | float) -> "Node":
        """Set CSS custom properties: `x` is --x."""
        for name, value in variables.items():
            if self._changes(f"--{name}", value):
                self.element.style.setProperty(f"--{name}", str(value))
        return self

    def text(self, text: str) -> "Node":
        if self._changes("#text", text):
            self.element.textContent = isolated(text)
        return self

    def fill(self, *children: Child) -> "Node":
        self._known.pop("#text", None)
        self.element.replaceChildren(*_elements(children))
        return self

    def add(self, *children: Child) -> "Node":
        self.element.append(*_elements(children))
        return self

    def focus(self) -> None:
        self.element.focus(preventScroll=True)

    @property
    def focused(self) -> bool:
        return bool(self.element.contains(document.activeElement))

    def centre(self) -> tuple[float, float]:
        box = self.element.getBoundingClientRect()
        return box.left + box.width / 2, box.top + box.height / 2

    def way_to(self, other: "Node") -> str:
        """Give the CSS translation from this centre to that of `other`."""
        (x, y), (other_x, other_y) = self.centre(), other.centre()
        return f"{other_x - x:.0f}px {other_y - y:.0f}px"

    def _changes(self, key: str, value: Attribute) -> bool:
        if self._known.get(key) == value:
            return False
        self._known[key] = value
        return True


def _elements(children: tuple[Child, ...]) -> list[Js]:
    return [c.element if isinstance(c, Node) else isolated(c) for c in children if c is not None]


def h(selector: str, *children: Child, **attributes: Attribute) -> Node:
    """Make an element from a tag and its classes, as in ``h("p.note.small", "Hello")``."""
    tag, _, classes = selector.partition(".")
    if tag in _SVG_TAGS:
        node = Node(document.createElementNS("http://www.w3.org/2000/svg", tag))
    else:
        node = Node(document.createElement(tag))
    if classes:
        node.element.setAttribute("class", classes.replace(".", " "))
    return (node.add(*children) if children else node).set(**attributes)


def by_id(name: str) -> Node:
    return Node(document.getElementById(name))


def closest(target: Js, selector: str) -> Js | None:
    found = target.closest(selector) if hasattr(target, "closest") else jsnull
    return None if found is jsnull else found


def flag(value: bool) -> str:
    """Spell a truth for an ARIA attribute."""
    return "true" if value else "false"


def redraw(parent: Node, *children: Child) -> None:
    """Replace the children of `parent`, giving the focus back to the element with the same id."""
    focused = focused_id(parent)
    parent.fill(*children)
    focus_on(focused)


def focused_id(parent: Node) -> str:
    return str(document.activeElement.id) if parent.focused else ""


def focus_on(name: str) -> bool:
    """Focus the element with that id, if there is one."""
    if not name or (element := document.getElementById(name)) is jsnull:
        return False
    Node(element).focus()
    return True


def guarded(action: Callable[..., object]) -> Callable[..., None]:
    """Turn an exception in `action` into the failure screen, and run nothing after that."""

    def run(*arguments: Js) -> None:
        if BODY_DATA.state != "failed":
            try:
                action(*arguments)
            except Exception:
                window.presidente.fail("crash", traceback.format_exc())

    return run


def listen(target: Js, kind: str, handler: Callable[[Js], object]) -> None:
    """Listen for the life of the page."""
    target.addEventListener(kind, create_proxy(guarded(handler)))
