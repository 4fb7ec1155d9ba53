"""The one modal dialog, which holds the rules, the settings and every question."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from game.i18n.language import _
from game.ui.dom import Js, Node, by_id, focus_on, focused_id, h, listen, redraw
from game.ui.intents import Handler, Navigate
from game.ui.widgets import icon_button


class Page(NamedTuple):
    """What the dialog shows at one time."""

    title: str
    body: list[Node]
    kind: str = "page"
    """`page` fills a phone. `question` is a small box, as is `menu`, which the next replaces."""
    handler: Handler | None = None
    """Handles the intents of its own buttons and controls."""
    footer: tuple[Node, ...] = ()
    """Stays in sight under the body, which may scroll."""


Draw = Callable[[], Page]


@dataclass
class OpenPage:
    """A page in the dialog's stack, and where the player was on it."""

    draw: Draw
    scrolled: float = 0
    focused: str = ""


class Dialog:
    """Shows the top one of a stack of pages."""

    def __init__(self, on_change: Callable[[], None]) -> None:
        self._node, self._on_change = by_id("dialog"), on_change
        self.handler: Handler | None = None
        self._stack: list[OpenPage] = []
        """The pages one has come through; going back uncovers the one before."""
        self._body = h("div.dialog-body", id="dialog-body", tabindex=0, role="group")
        self._body.set(aria_labelledby="dialog-title")
        self._header, self._footer = h("header"), h("div.dialog-foot")
        self._node.add(self._header, self._body, self._footer)
        listen(self._node.element, "cancel", self._cancelled)
        listen(self._node.element, "close", self._closed)

    @property
    def top(self) -> Draw | None:
        return self._stack[-1].draw if self._stack else None

    @property
    def is_open(self) -> bool:
        return bool(self._stack)

    @property
    def pages(self) -> tuple[OpenPage, ...]:
        return tuple(self._stack)

    def open(self, draw: Draw) -> None:
        self.reopen(OpenPage(draw))

    def reopen(self, *pages: OpenPage) -> None:
        self._mark_place()
        if self._stack and self._node.element.dataset.kind == "menu":
            self._stack.pop()
        self._stack += pages
        self._turn_page()

    def back(self) -> None:
        if len(self._stack) > 1:
            self._stack.pop()
            self._turn_page()
        else:
            self.close()

    def refresh(self) -> None:
        if draw := self.top:
            page = draw()
            self.handler = page.handler
            self._node.set(data_kind=page.kind)
            name, label = ("previous", _("Back")) if self._stack[1:] else ("close", _("Close"))
            close = icon_button(Navigate.BACK, name, label, id="close")
            heading = h("h2", page.title, id="dialog-title")
            redraw(self._header, *((close, heading) if self._stack[1:] else (heading, close)))
            redraw(self._body, *page.body)
            redraw(self._footer, *page.footer)

    def close(self) -> None:
        if self._stack:
            self._mark_place()
            self._stack, self.handler = [], None
            self._node.element.close()
            self._body.fill()
            self._footer.fill()
            self._on_change()

    def _turn_page(self) -> None:
        self.refresh()
        if not self._node.element.open:
            self._node.element.showModal()
        page, body = self._stack[-1], self._body.element
        body.scrollTop = page.scrolled
        if not focus_on(page.focused):
            Node(body.querySelector("[autofocus]") or body).focus()
        self._on_change()

    def _mark_place(self) -> None:
        if self._stack:
            self._stack[-1].scrolled = self._body.element.scrollTop
            self._stack[-1].focused = focused_id(self._body) or focused_id(self._footer)

    def _cancelled(self, event: Js) -> None:
        """Take Android's Back as one step. A second in a row cannot be refused, and closes."""
        if event.target == self._node.element and event.cancelable:
            event.preventDefault()
            self.back()

    def _closed(self, _event: Js) -> None:
        # The event comes late, when another dialog may be open already.
        if not self._node.element.open:
            self.back()
