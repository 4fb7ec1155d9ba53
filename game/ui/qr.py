"""A link as a QR code."""

from pyscript import window

from game.i18n.language import _
from game.ui.browser import when_settled
from game.ui.dom import Js, Node, h


def qr_code(link: str) -> Node:
    """Make a picture that fills itself in once its script has come, or else hides itself."""
    canvas = h("canvas.qr", role="img", aria_label=_("QR code of the link"))

    def draw(loaded: bool, script: Js) -> None:
        canvas.set(hidden=not loaded, data_drawn=loaded)
        if loaded:
            script.draw(canvas.element, link)

    when_settled(window.presidente.script("qr"), draw)
    return canvas
