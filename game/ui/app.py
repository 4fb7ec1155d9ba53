"""The page as a whole: it joins the parts, and sends each tap and key where it belongs."""

from collections.abc import Callable

from pyscript import document, window

from game.storage.profile import Profile
from game.ui import browser
from game.ui.banners import Banners
from game.ui.coach.actions import Coach
from game.ui.dom import Js, Node, by_id, closest, listen
from game.ui.library.actions import Library
from game.ui.library.files import Files
from game.ui.matches import Matches
from game.ui.menu.controls import Controls
from game.ui.screens import Screens
from game.ui.table import keys
from game.ui.table.drag import Drag
from game.ui.table.taps import Taps


class App:
    def __init__(self) -> None:
        instant = browser.query().get("pace") == "instant"
        self._root = Node(document.documentElement).set(data_instant=instant)
        banners, clock = Banners(), browser.Timers()
        self._profile = profile = Profile(
            browser.LocalStorage(), browser.BrowserWorld(), banners.add
        )
        self._screens = screens = Screens(profile, banners, clock, instant)
        self._table, self._sheet = screens.table, screens.sheet
        self._controls = Controls(profile, screens.menu, screens.sheet, screens.redraw)
        self._coach = Coach(profile, screens, clock)
        self._library = Library(profile, screens, self._coach)
        self._files = Files(
            profile, screens.sheet, self._library.open_replay, self._follow_link, screens.imported
        )
        self._drag = Drag(lambda: self._table.sitting)
        Taps(self._act, self._drag.caused)
        self._actions: dict[str, Callable[[str], None]] = {
            **Matches(profile, screens).actions,
            **self._controls.actions,
            **self._coach.actions,
            **self._library.actions,
            **self._files.actions,
            "menu": lambda _value: screens.leave(),
            "close": lambda _value: screens.sheet.back(),
            "dismiss": banners.dismiss,
            "download-aside": banners.download,
        }

    def start(self) -> None:
        listen(document, "click", self._clicked)
        listen(document, "submit", self._submitted)
        listen(document, "keydown", self._pressed)
        listen(document, "change", self._picked)
        listen(document, "input", self._typed)
        listen(window, "storage", self._screens.stored_elsewhere)
        listen(window, "resize", lambda _event: self._table.resized())
        by_id("failure").set(hidden=True)
        self._screens.speak()
        self._screens.start(browser.query(), self._follow_link)
        window.presidente.keepOffline()

    def _follow_link(self, query: dict[str, str]) -> None:
        """Open the page that a link names, or sit down at its match."""
        if query.get("seed"):
            if slot := self._profile.follow_link(query):
                self._screens.sit(slot)
        elif "hand" in query:
            browser.change_query(hand=query["hand"])
            self._library.open_code(query["hand"], shared=True)
        elif "daily" in query:
            self._library.open_daily()
        elif "backup" in query:
            self._files.open_backup()

    def _act(self, name: str, value: str = "") -> None:
        if action := self._sheet.actions.get(name) or self._actions.get(name):
            action(value)
        else:
            self._table.command(name, value)
        if self._profile.settings.sound and self._table.pace.beat:
            self._table.sound.wake()

    def _clicked(self, event: Js) -> None:
        target = closest(event.target, "[data-action]")
        if target is not None and not self._drag.caused(event):
            self._act(target.dataset.action, getattr(target.dataset, "value", ""))

    def _picked(self, event: Js) -> None:
        if (box := closest(event.target, "[data-file]")) is not None:
            self._files.chose_file(box)
        elif (box := closest(event.target, "[data-field]")) is not None:
            field = box.dataset.field.removeprefix("menu-")
            is_switch = box.type == "checkbox"
            if field in self._sheet.actions or field in self._actions:
                self._act(field, "on" * box.checked if is_switch else box.value)
            else:
                self._controls.set(field, box.checked if is_switch else box.value)
        elif (box := closest(event.target, "[data-typed]")) is not None:
            self._controls.left(box)

    def _typed(self, event: Js) -> None:
        if (box := closest(event.target, "[data-input]")) is not None:
            self._act(box.dataset.input, box.value)
        elif (box := closest(event.target, "[data-typed]")) is not None:
            self._controls.typed(box)

    def _submitted(self, event: Js) -> None:
        event.preventDefault()
        self._act(event.target.dataset.submit)

    def _pressed(self, event: Js) -> None:
        self._root.set(data_keyboard=True)
        sitting, screen = self._table.sitting, self._table.screen
        if self._sheet.is_open and event.key == "Escape":
            event.preventDefault()
            self._sheet.back()
            return
        if not sitting or not screen or self._sheet.is_open:
            return
        if event.ctrlKey or event.metaKey or event.altKey:
            return
        sitting.catch_up()
        self._table.catch_up()
        if keys.press(event, sitting, screen.hand, self._profile.settings.shortcuts, self._act):
            event.preventDefault()
