"""Starts the page: it makes the parts, joins them to the browser, and shows the first screen."""

from collections.abc import Sequence
from functools import partial

from pyscript import document, window

from game.i18n import language
from game.match.info import MatchKind
from game.storage.maintenance import Maintenance
from game.storage.profile import Profile
from game.table.presses import DOUBLE_TAP, DoubleTapFilter
from game.ui import browser, late_modules
from game.ui.address import link_parameters, query
from game.ui.banners import Banners
from game.ui.clock import BrowserClock
from game.ui.database import IndexedDatabase
from game.ui.dispatcher import Dispatcher
from game.ui.dom import Js, Node, by_id, listen
from game.ui.feature import Feature
from game.ui.intents import Intent, Navigate
from game.ui.intl import IntlFormatter
from game.ui.page_settings import apply_settings
from game.ui.screens import Screens
from game.ui.shell import Shell
from game.ui.shortcuts import page_shortcut
from game.ui.table import keys
from game.ui.table.match_view import MatchView


class App:
    """Makes the profile, the screens and the shell, and listens to the browser for them."""

    def __init__(self, features: Sequence[Feature]) -> None:
        clock, language.formatter = BrowserClock(), IntlFormatter()
        late_modules.install(clock)
        instant = query().get("pace") == "instant"
        Node(document.documentElement).set(data_instant=instant)
        self._taps = taps = DoubleTapFilter(0 if instant else DOUBLE_TAP)
        storage, world, banners = browser.LocalStorage(), browser.BrowserWorld(), Banners()
        self._profile = profile = Profile(storage, IndexedDatabase(), world, banners.add, features)
        self._screens = screens = Screens(
            profile, banners, clock, instant, self._view_of, lambda: taps.surprise(clock.now())
        )
        self._shell = Shell(profile, screens, banners, clock, features)

    def start(self) -> None:
        shell, screens = self._shell, self._screens
        Dispatcher(self._taps, self._act, self._read_key, screens.painter.end_animations)
        listen(window, "storage", screens.stored_elsewhere)
        listen(document, "visibilitychange", self._visibility_changed)
        listen(window, "resize", lambda _event: screens.painter.resized())
        listen(window, "hashchange", self._fragment_changed)
        by_id("failure").set(hidden=True)
        apply_settings(self._profile.settings, shell.banners, screens.redraw)
        for feature in shell.features:
            feature.start(shell)
        screens.start(link_parameters(), shell.follow_link)
        screens.follow_the_day()
        window.presidente.started()
        Maintenance(self._profile, shell.clock).start(screens.imported)
        late_modules.import_ahead(shell.clock)

    def _view_of(self, kind: MatchKind) -> MatchView:
        feature = self._shell.feature_of(kind)
        view, shell = (feature and feature.match_view(kind)) or MatchView(), self._shell
        view.notes = [partial(one.result_note, shell) for one in shell.features]
        return view

    def _visibility_changed(self, _event: Js) -> None:
        self._profile.save_again()
        self._screens.follow_the_day()
        if document.hidden:
            self._screens.menu.keep()

    def _fragment_changed(self, _event: Js) -> None:
        if "room" in (link := link_parameters()):
            self._shell.follow_link(link)

    def _act(self, intent: Intent) -> None:
        self._shell.dispatch(intent)
        if self._profile.settings.sound and self._screens.painter.pace.beat:
            self._screens.painter.sound.wake()

    def _read_key(self, event: Js) -> Intent | None:
        screens = self._screens
        if screens.dialog.is_open:
            return Navigate.BACK if event.key == "Escape" else page_shortcut(event)
        if screens.table is None:
            return None
        screens.painter.catch_up()
        scene = screens.table.scene
        view = self._view_of(scene.match.kind)
        return keys.intent_of(event, scene, view, self._profile.settings.shortcuts)
