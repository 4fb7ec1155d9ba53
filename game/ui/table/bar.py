"""The bar over the table: the way out, what is being played, undo and redo, and the pages."""

from game.i18n.language import _
from game.i18n.names import Names
from game.table.scene import Scene
from game.ui.dom import h
from game.ui.intents import Navigate, ToggleSetting
from game.ui.table.intents import TableCommand
from game.ui.table.match_view import MatchView
from game.ui.widgets import icon_button

_ONE_LINE = 14
"""The characters that the second line holds on a phone. A longer one is set smaller, on two."""
_BULB = 3
"""Those taken by the bulb that stands for "Assisted" where the word does not fit."""
_BESIDE_UNDO = 9
"""The characters that the first line holds there beside undo and redo, unless it is set smaller."""


class TopBar:
    def __init__(self, scene: Scene, view: MatchView, muted: bool) -> None:
        self._view, self._heading, self._subheading = view, h("h1"), h("span")
        self._assisted = h("span.assisted", title=_("Assisted"))
        self._second_line = h("p", self._subheading, self._assisted)
        self._undo = icon_button(TableCommand.UNDO, "undo", _("Undo"), id="undo")
        self._redo = icon_button(TableCommand.REDO, "redo", _("Redo"), id="redo")
        history = [self._undo, self._redo]
        if view.restart:
            history = [icon_button(view.restart, "restart", _("Start again"), id="restart")]
        skip = view.skip(scene)
        self._skip = icon_button(skip, "skip", _("Skip it for now"), id="put-off") if skip else None
        way_out = ("previous", _("Back")) if scene.match.kind.is_one_hand else ("home", _("Menu"))
        sound = ("muted", _("Unmute")) if muted else ("sound", _("Mute"))
        self.node = h(
            "header.bar",
            icon_button(Navigate.MENU, *way_out, id="to-menu"),
            h("div.heading", self._heading, self._second_line),
            h("div.history", *history, self._skip),
            icon_button(ToggleSetting.SOUND, *sound, id="mute"),
            icon_button(Navigate.SETTINGS, "settings", _("Settings"), id="open-settings"),
            icon_button(Navigate.RULES, "help", _("How to play"), id="open-rules"),
        )

    def show(self, scene: Scene, names: Names) -> None:
        heading, subheading = self._view.headings(scene, names)
        is_long = scene.match.allows_help and len(heading) > _BESIDE_UNDO
        self._heading.text(heading).set(data_long=is_long)
        hidden = scene.phase.is_result or not scene.match.allows_help
        is_assisted = scene.assisted and not scene.match.kind.is_one_hand
        self._subheading.text(subheading)
        self._assisted.text(" · " + _("Assisted") if is_assisted else "")
        self._assisted.set(hidden=not is_assisted, data_beside_undo=not hidden)
        self._second_line.set(data_long=len(subheading) + _BULB * is_assisted > _ONE_LINE)
        self._undo.set(disabled=not scene.can_undo, hidden=hidden)
        self._redo.set(disabled=not scene.can_redo, hidden=hidden)
        if self._skip:
            self._skip.set(hidden=scene.phase.is_result)
