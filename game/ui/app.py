"""The page as a whole: which screen is up, and where each tap and key goes."""

from collections.abc import Callable

from pyscript import document, window

from game.i18n import language
from game.i18n.problems import boot_texts
from game.records.links import MATCH_PARAMETERS
from game.records.save import Save
from game.rules.match import Match
from game.session.home import Home
from game.session.scene import Kind
from game.session.slot import Slot
from game.ui import browser, pages
from game.ui.back import BackButton
from game.ui.banners import Banners
from game.ui.dom import Js, Node, by_id, closest, listen, redraw
from game.ui.library.actions import Library
from game.ui.library.files import Files
from game.ui.library.replay import Replay
from game.ui.menu.controls import Controls
from game.ui.menu.screen import MenuScreen
from game.ui.sheet import Sheet
from game.ui.table import keys
from game.ui.table.drag import Drag
from game.ui.table.host import TableHost


class App:
    def __init__(self) -> None:
        instant = browser.query().get("pace") == "instant"
        self._root = Node(document.documentElement).set(data_instant=instant)
        self._screen, self._banners, self._menu = by_id("screen"), Banners(), MenuScreen()
        self._home = Home(browser.LocalStorage(), browser.Surroundings(), self._banners.add)
        self._table = TableHost(self._home, browser.Timers(), instant, self._stage, self._overtaken)
        self._controls = Controls(self._home, self._menu, self._redraw)
        self._sheet = Sheet(self._sheet_changed)
        self._library = Library(self._home, self._sheet, self._sit)
        self._files = Files(self._home, self._sheet, self._library.open_replay, self._redraw)
        self._drag = Drag(lambda: self._table.sitting)
        self._back = BackButton(self._is_inside, self._step_back)
        self._is_overtaken = False
        self._interrupted: Slot[Save] | None = None
        self._actions: dict[str, Callable[[str], None]] = {
            **self._controls.actions,
            **self._library.actions,
            **self._files.actions,
            "replay": lambda _value: self._replay_this_hand(),
            "daily-result": lambda _value: self._library.open_daily(self._home.daily.value),
            "new": lambda _value: self._ask_new(),
            "discard": lambda _value: self._begin(),
            "continue": lambda _value: self._sit(self._home.own),
            "again": lambda _value: self._rematch(),
            "take-over": lambda _value: self._take_over(),
            "menu": lambda _value: self._leave(),
            "close": lambda _value: self._sheet.back(),
            "rules": lambda _value: self._open_rules(),
            "keys": lambda _value: self._sheet.open(lambda: pages.keys_page(self._match().rules)),
            "settings": lambda _value: self._open_settings(),
            "last-trick": lambda _value: self._open_last_trick(),
            "dismiss": self._banners.dismiss,
            "download-aside": self._banners.download,
        }

    def start(self) -> None:
        listen(document, "click", self._clicked)
        listen(document, "submit", self._submitted)
        listen(document, "keydown", self._pressed)
        listen(document, "change", self._picked)
        listen(document, "input", self._typed)
        listen(window, "storage", self._stored_elsewhere)
        listen(window, "resize", lambda _event: self._table.resized())
        by_id("failure").set(hidden=True)
        self._speak()
        query = browser.query()
        if query.get("seed") and (slot := self._home.follow_link(query)):
            self._sit(slot)
        else:
            self._to_menu()
            if "hand" in query:
                browser.change_query(hand=query["hand"])
                self._library.open_code(query["hand"], face_up=False)
            elif any(name.rstrip(".!,)") == "daily" for name in query):
                self._library.open_daily()
        window.presidente.keepOffline()

    # Screens

    def _stage(self, node: Node | None, state: str) -> None:
        document.body.dataset.state = state
        if node:
            redraw(self._screen, node)

    def _speak(self) -> None:
        wishes = [browser.query().get("lang", ""), self._home.settings.language]
        language.use(language.best([*wishes, *window.navigator.languages]))
        document.documentElement.lang = language.current()
        document.title = boot_texts()["title"]
        self._banners.refresh()

    def _redraw(self) -> None:
        self._speak()
        if self._table.sitting:
            self._table.rebuild()
        else:
            self._menu.show(self._home.settings, self._home.own.load())
        self._sheet.refresh()

    def _leave(self) -> None:
        """Go from practice back to the match that it interrupted, and from a match to the menu."""
        if self._table.kind is Kind.PRACTICE and self._interrupted:
            self._sit(self._interrupted)
        else:
            self._to_menu()

    def _to_menu(self) -> None:
        leaving, self._interrupted = self._table.sitting is not None, None
        self._table.leave()
        self._sheet.close()
        browser.change_query(**dict.fromkeys(MATCH_PARAMETERS))
        self._redraw()
        self._stage(self._menu.node, "menu")
        if leaving:
            Node(self._menu.node.element.querySelector(".primary")).focus()
        self._back.sync()

    def _sit(self, slot: Slot[Save]) -> None:
        if slot is not self._home.practice:
            self._interrupted = None
        elif self._table.sitting and self._table.kind is not Kind.PRACTICE:
            self._interrupted = self._table.sitting.slot
        self._table.leave()
        self._sheet.close()
        if self._home.linked not in (slot, self._interrupted):
            browser.change_query(**dict.fromkeys(MATCH_PARAMETERS))
        if save := slot.load():
            window.scrollTo(0, 0)
            self._table.sit(slot, save)
            self._back.sync()
        else:
            self._to_menu()

    def _ask_new(self) -> None:
        if self._home.unfinished_match():
            self._sheet.open(pages.discard_question)
        else:
            self._begin()

    def _begin(self) -> None:
        self._sit(self._home.begin_match())
        browser.ask_to_persist()

    def _rematch(self) -> None:
        if (sitting := self._table.sitting) and sitting.is_listening:
            if sitting.slot is self._home.own and not sitting.is_overtaken:
                self._home.begin_rematch(sitting.save)
                self._sit(sitting.slot)
            else:
                self._to_menu()
                self._ask_new()

    # Other tabs

    def _stored_elsewhere(self, _event: Js) -> None:
        home, sitting, before = self._home, self._table.sitting, self._home.settings
        home.refresh_settings()
        if home.settings != before:
            self._redraw()
        elif not sitting and home.own.changed_elsewhere():
            self._menu.show(home.settings, home.own.load())
        if sitting and sitting.is_overtaken and not self._sheet.is_open:
            self._overtaken()

    def _overtaken(self) -> None:
        if self._table.sitting:
            self._sheet.open(pages.overtaken_question)
            self._is_overtaken = True

    def _take_over(self) -> None:
        if self._table.sitting:
            self._sit(self._table.sitting.slot)

    # The sheet

    def _sheet_changed(self) -> None:
        """Hold the game while a sheet covers it."""
        overtaken, self._is_overtaken = self._is_overtaken, False
        if sitting := self._table.sitting:
            if self._sheet.is_open:
                sitting.pause()
            elif overtaken:
                self._to_menu()
            else:
                sitting.resume()
                self._table.follow_up()
        self._back.sync()

    def _match(self) -> Match:
        """Give the match at the table, or else the one that the menu would start."""
        settings, sitting = self._home.settings, self._table.sitting
        return sitting.save.match if sitting else Match(settings.rules, settings.length)

    def _open_rules(self) -> None:
        match = self._match()
        self._sheet.open(lambda: pages.rules_page(match.rules, match.length, self._table.names))

    def _open_settings(self) -> None:
        self._sheet.open(lambda: pages.settings_page(self._home.settings))

    def _replay_this_hand(self) -> None:
        if (sitting := self._table.sitting) and sitting.is_listening:
            self._library.open_replay(Replay(sitting.save.hand, face_up=True))

    def _open_last_trick(self) -> None:
        if (sitting := self._table.sitting) and sitting.scene.view.table.last_trick:
            self._sheet.open(lambda: pages.last_trick_page(sitting.scene, self._table.names))

    # Input

    def _is_inside(self) -> bool:
        sitting = self._table.sitting
        return self._sheet.is_open or (
            sitting is not None and sitting.slot is not self._home.linked
        )

    def _step_back(self) -> None:
        if self._sheet.is_open:
            self._sheet.back()
        elif self._table.sitting:
            self._leave()

    def _act(self, name: str, value: str = "") -> None:
        if name in self._actions:
            self._actions[name](value)
        else:
            self._table.command(name, value)
        if self._home.settings.sound and self._table.pace.beat:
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
            value = box.checked if box.type == "checkbox" else box.value
            if not self._library.pick(field, value):
                self._controls.set(field, value)

    def _typed(self, event: Js) -> None:
        if (box := closest(event.target, "[data-input]")) is not None:
            self._act(box.dataset.input, box.value)
        else:
            self._controls.typed(event)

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
        if keys.press(event, sitting, screen.hand, self._home.settings.shortcuts, self._act):
            event.preventDefault()
