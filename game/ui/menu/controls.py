"""Applies what the player picks and types in the menu and the settings."""

from collections.abc import Callable

from game.i18n.language import _
from game.records.settings import MOST_RULE_SETS, tidy_name
from game.session.choices import changes_for
from game.session.home import Home
from game.ui.browser import change_query, query
from game.ui.dom import Js, by_id, closest, flag
from game.ui.menu.folds import count_error
from game.ui.menu.screen import MenuScreen


class Controls:
    def __init__(self, home: Home, menu: MenuScreen, redraw: Callable[[], None]) -> None:
        self._home, self._menu, self._redraw = home, menu, redraw
        self.actions: dict[str, Callable[[str], None]] = {
            "fold": self._fold,
            "mute": lambda _value: self.set("sound", not home.settings.sound),
            "save-set": self._save_set,
            "use-set": self._use_set,
            "forget-set": self._forget_set,
        }

    def typed(self, event: Js) -> None:
        if (box := closest(event.target, "[data-typed]")) is None:
            return
        home, field = self._home, box.dataset.typed
        if changes := changes_for(home.settings, field, box.value):
            home.change(**changes)
            self._menu.update_summaries(home.settings)
        if field == "count":
            box.setAttribute("aria-invalid", flag(not changes))
            by_id("count-error").text("" if changes else count_error(home.settings.length.count))

    def set(self, field: str, value: str | bool) -> None:
        self._home.refresh_settings()
        self._home.change(**changes_for(self._home.settings, field, value))
        if field == "language" and "lang" in query():
            change_query(lang=str(value))
        self._redraw()

    def _fold(self, name: str) -> None:
        self._menu.toggle(name)
        self._redraw()
        by_id(f"fold-{name}").element.scrollIntoView(block="nearest")

    def _save_set(self, _value: str) -> None:
        name = tidy_name(by_id("set-name").element.value)
        if name and self._home.keep_rules(name):
            self._redraw()
            by_id(f"use-set-{name.encode().hex()}").element.focus()
            return
        full = _("You can keep {n} sets of rules. Delete one first.").format(n=MOST_RULE_SETS)
        by_id("set-name-error").text(full if name else _("Give the rules a name first."))

    def _use_set(self, name: str) -> None:
        settings = self._home.settings
        self._home.change(rules=dict(settings.rule_sets).get(name, settings.rules))
        self._redraw()

    def _forget_set(self, name: str) -> None:
        self._home.forget_rules(name)
        self._redraw()
        by_id("fold-rules").focus()
