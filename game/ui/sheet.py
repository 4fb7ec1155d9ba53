"""The one modal sheet, which holds the rules, the settings and every question."""

from collections.abc import Callable
from typing import NamedTuple

from game.i18n.language import _
from game.ui.dom import Js, Node, by_id, h, listen, redraw
from game.ui.widgets import icon_button


class Page(NamedTuple):
    title: str
    body: list[Node]
    kind: str = "page"
    """`page` fills a phone; `question` is a small box."""


class Sheet:
    def __init__(self, on_change: Callable[[], None]) -> None:
        self._node, self._on_change = by_id("sheet"), on_change
        self._draw: Callable[[], Page] | None = None
        self._body = h("div.sheet-body", id="sheet-body", tabindex=0, role="group")
        self._body.set(aria_labelledby="sheet-title")
        self._header = h("header")
        self._node.fill(self._header, self._body)
        listen(self._node.element, "close", self._closed)
        listen(self._node.element, "mousedown", self._pressed)

    @property
    def is_open(self) -> bool:
        return self._draw is not None

    def open(self, draw: Callable[[], Page]) -> None:
        self._draw = draw
        self.refresh()
        if not self._node.element.open:
            self._node.element.showModal()
        self._body.element.scrollTop = 0
        Node(self._body.element.querySelector("[autofocus]") or self._body.element).focus()
        self._on_change()

    def refresh(self) -> None:
        if self._draw:
            page = self._draw()
            self._node.set(data_kind=page.kind)
            close = icon_button("close", "close", _("Close"), id="close")
            redraw(self._header, h("h2", page.title, id="sheet-title"), close)
            redraw(self._body, *page.body)

    def close(self) -> None:
        if self._draw:
            self._draw = None
            self._node.element.close()
            self._body.fill()
            self._on_change()

    def _closed(self, _event: Js) -> None:
        # The event comes late, when another sheet may be open already.
        if not self._node.element.open:
            self.close()

    def _pressed(self, event: Js) -> None:
        on_backdrop = event.target == self._node.element
        if on_backdrop and event.detail < 2:
            self.close()
