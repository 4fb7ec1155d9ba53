"""Draws the first screen and the page behind its More button."""

import json

from pyscript import window

from game.features.coach.intents import CoachCommand
from game.features.history.intents import HistoryCommand
from game.features.setup.first_screen import first_screen
from game.features.setup.menu_content import MenuContent, menu_content
from game.i18n.language import _
from game.ui.browser import is_home_screen_app
from game.ui.controls import drawn
from game.ui.dialog import Page
from game.ui.dom import Node, h, redraw
from game.ui.feature import MenuEntry
from game.ui.intents import Navigate, OpenAbout
from game.ui.markup import Markup
from game.ui.pages import language_choices
from game.ui.shell import Shell
from game.ui.widgets import button, icon


class MenuScreen:
    """The first screen. A copy of it is kept, which the next visit shows before Python is up."""

    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self.node = h("div.poster", id="menu")

    def draw(self) -> None:
        parts = self.keep().children
        redraw(self.node, *(drawn(part) for part in parts if isinstance(part, Markup)))

    def keep(self) -> Markup:
        """Store the screen as it would now be drawn, and give it."""
        screen = first_screen(self._content())
        window.presidente.keepFirstScreen(json.dumps(screen.as_json()))
        return screen

    def more_page(self) -> Page:
        entries = (
            *self._content().overflow,
            MenuEntry(Navigate.RULES, "open-rules", "help", _("How to play")),
            MenuEntry(CoachCommand.LEARN, "open-learn", "learn", _("Lessons and puzzles")),
            MenuEntry(HistoryCommand.GAMES, "open-games", "history", _("My games")),
            MenuEntry(Navigate.SETTINGS, "open-settings", "settings", _("Settings")),
            MenuEntry(OpenAbout.PAGE, "open-about", "info", _("About")),
        )
        rows = h("div.rows", *map(_row, entries))
        return Page(_("More"), [rows, language_choices("menu-language")], "menu")

    def _content(self) -> MenuContent:
        return menu_content(self._shell.profile, self._shell.features, is_home_screen_app())


def _row(entry: MenuEntry) -> Node:
    badge = (" ", h("small", entry.badge)) if entry.badge else ()
    return button(entry.intent, icon(entry.icon), h("span", entry.label, *badge), id=entry.id)
