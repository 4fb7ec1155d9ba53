"""The keys of a dialog's page: a button that names one in `aria-keyshortcuts` is pressed by it."""

from game.ui.controls import intent_at
from game.ui.dom import Js, by_id, closest
from game.ui.intents import Intent


def page_shortcut(event: Js) -> Intent | None:
    """Give the intent of a key, unless the control with the focus has its own use for keys."""
    if event.shiftKey or closest(event.target, "input:not([type=checkbox]), select, textarea"):
        return None
    buttons = by_id("dialog").element.querySelectorAll("[aria-keyshortcuts]")
    named = (one for one in buttons if one.getAttribute("aria-keyshortcuts") == event.key)
    return next(map(intent_at, named), None)
