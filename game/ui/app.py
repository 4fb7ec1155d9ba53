"""The page as a whole: it joins the parts, and gives each intent to the one that it is for."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from pyscript import document, window

from game.bots.expert import weights
from game.data import MODULES, PUZZLES
from game.features.room.feature import Rooms
from game.features.setup.controls import Controls
from game.features.setup.matches import Matches
from game.formats.links import PAGES
from game.match.kinds import LINKED
from game.storage.maintenance import Maintenance
from game.storage.notices import NoticeKind
from game.storage.profile import Profile
from game.storage.recorder import StoredMatch
from game.table.presses import DOUBLE_TAP, DoubleTapFilter, Intent
from game.ui import browser
from game.ui import late_modules as later
from game.ui.address import query
from game.ui.banners import Banners
from game.ui.database import IndexedDatabase
from game.ui.dispatcher import Dispatcher
from game.ui.dom import Js, Node, by_id, closest, listen
from game.ui.page_wide import apply_settings
from game.ui.screens import Screens
from game.ui.table import keys

if TYPE_CHECKING:
    from game.features.history.shelves import Shelves

_LIBRARY_FILES = (MODULES, weights.PLAIN, weights.POWERS, *PUZZLES)


class App:
    def __init__(self) -> None:
        clock = browser.Timers()
        later.install(clock)
        instant = query().get("pace") == "instant"
        Node(document.documentElement).set(data_instant=instant)
        self._banners = banners = Banners()
        self._slips = slips = DoubleTapFilter(0 if instant else DOUBLE_TAP)
        profile = Profile(
            browser.LocalStorage(), IndexedDatabase(), browser.BrowserWorld(), banners.add
        )
        screens = Screens(profile, banners, clock, instant, lambda: slips.surprise(clock.now()))
        self._profile, self._screens, self._sheet = profile, screens, screens.sheet
        self._controls = Controls(profile, screens)
        self._rooms, self._clock = Rooms(profile, screens, clock), clock
        self._actions: dict[str, Callable[[str], None]] = {
            **Matches(profile, screens).actions,
            **self._controls.actions,
            "room": lambda _value: self._rooms.open(),
            "menu": lambda _value: screens.leave(),
            "close": lambda _value: screens.sheet.back(),
            "close-all": lambda _value: screens.sheet.close(),
            "dismiss": banners.dismiss,
            "back-up-now": self._back_up,
            "download-aside": banners.download,
        }

    def start(self) -> None:
        Dispatcher(self._slips, self._act, self._read_key, self._screens.painter.end_shows)
        listen(document, "change", self._picked)
        listen(document, "input", self._typed)
        listen(window, "storage", self._screens.stored_elsewhere)
        listen(document, "visibilitychange", self._visibility_changed)
        listen(window, "resize", lambda _event: self._screens.painter.resized())
        listen(window, "hashchange", lambda _event: self._rooms.follow_address())
        by_id("failure").set(hidden=True)
        apply_settings(self._profile.settings, self._banners, self._screens.redraw)
        if not self._rooms.follow_address():
            link = query()
            files = _LIBRARY_FILES if link.keys() & PAGES and not link.get("seed") else ()
            self._screens.once_downloaded(
                files, lambda: self._screens.start(link, self._follow_link)
            )
        self._screens.follow_the_day()
        window.presidente.started()
        Maintenance(self._profile, self._clock).start(self._screens.imported)
        later.import_ahead(self._clock)

    def _back_up(self, _value: str) -> None:
        self._banners.dismiss(NoticeKind.AT_RISK.name)
        self._act(Intent("backup"))

    def _visibility_changed(self, _event: Js) -> None:
        self._profile.save_again()
        self._screens.follow_the_day()

    def _follow_link(self, link: dict[str, str]) -> None:
        """Open the page that a link names, or sit down at its match."""
        if link.get("seed"):
            if self._profile.follow_link(link):
                self._screens.sit(StoredMatch(self._profile, LINKED))
        elif "room" in link:
            self._rooms.follow_invitation(link["room"])
        elif link.keys() & PAGES:
            self._library.follow_link(link)

    @cached_property
    def _library(self) -> "Shelves":
        from game.features.history.shelves import Shelves

        return Shelves(self._profile, self._screens, self._clock, self._follow_link)

    def _action(self, name: str) -> Callable[[str], None] | None:
        """Find what an intent does, among the parts that are loaded."""
        nearest = self._sheet.actions if self._sheet.is_open else self._screens.table_commands
        of_place = self._screens.place.actions if self._screens.place else {}
        of_library = self._library.actions if "_library" in vars(self) else {}
        parts = nearest, of_place, self._actions, of_library
        return next((part[name] for part in parts if name in part), None)

    def _act_in_library(self, intent: Intent) -> None:
        if action := self._library.actions.get(intent.name):
            action(intent.value)

    def _act(self, intent: Intent) -> None:
        self._screens.download.cancel()
        if action := self._action(intent.name):
            action(intent.value)
        else:
            self._screens.once_downloaded(_LIBRARY_FILES, lambda: self._act_in_library(intent))
        if self._profile.settings.sound and self._screens.painter.pace.beat:
            self._screens.painter.sound.wake()

    def _read_key(self, event: Js) -> Intent | None:
        if self._sheet.is_open:
            return Intent("close") if event.key == "Escape" else None
        if (table := self._screens.table) is None:
            return None
        self._screens.painter.catch_up()
        return keys.intent_of(event, table.scene, self._profile.settings.shortcuts)

    def _picked(self, event: Js) -> None:
        if (box := closest(event.target, "[data-file]")) is not None:
            self._library.files.chose_file(box)
        elif (box := closest(event.target, "[data-field]")) is not None:
            field = box.dataset.field.removeprefix("menu-")
            is_switch = box.type == "checkbox"
            # No control of the library is in the page before it is loaded.
            if self._action(field):
                self._act(Intent(field, "on" * box.checked if is_switch else box.value))
            else:
                self._controls.set(field, box.checked if is_switch else box.value)
        elif (box := closest(event.target, "[data-typed]")) is not None:
            self._controls.left(box)

    def _typed(self, event: Js) -> None:
        if (box := closest(event.target, "[data-input]")) is not None:
            self._act(Intent(box.dataset.input, box.value))
        elif (box := closest(event.target, "[data-typed]")) is not None:
            self._controls.typed(box)
