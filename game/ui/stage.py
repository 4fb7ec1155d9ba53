"""Which screen is up, the menu or a table, and the sheet over it; and the ways between them."""

from pyscript import document, window

from game.i18n import language
from game.i18n.boot import boot_texts
from game.records.links import MATCH_PARAMETERS
from game.records.save import Save
from game.session.home import Home
from game.session.ports import Clock
from game.session.scene import Kind
from game.session.slot import Slot
from game.ui import browser, pages
from game.ui.back import BackButton
from game.ui.banners import Banners
from game.ui.dom import BODY_DATA, Js, Node, by_id, redraw
from game.ui.menu.screen import MenuScreen
from game.ui.sheet import Draw, Sheet
from game.ui.table.host import TableHost


class Stage:
    def __init__(self, home: Home, banners: Banners, clock: Clock, instant: bool) -> None:
        self._home, self._banners, self._screen = home, banners, by_id("screen")
        self.menu, self.sheet = MenuScreen(), Sheet(self._sheet_changed)
        self.table = TableHost(home, clock, instant, self._put, self._overtaken)
        self._back = BackButton(self._is_inside, self._step_back)
        self._is_overtaken = False
        self._interrupted: Slot[Save] | None = None
        self._covered: tuple[Draw, ...] = ()
        """The match and the pages that practice was begun from, to go back to."""

    def speak(self) -> None:
        wishes = [browser.query().get("lang", ""), self._home.settings.language]
        language.use(language.best([*wishes, *window.navigator.languages]))
        document.documentElement.lang = language.current()
        document.title = boot_texts()["title"]
        self._banners.refresh()

    def redraw(self) -> None:
        self.speak()
        if self.table.sitting:
            self.table.rebuild()
        else:
            self._show_menu()
        self.sheet.refresh()

    def leave(self) -> None:
        """Go from practice back to where it was begun, and from a match to the menu."""
        practising = self.table.kind is Kind.PRACTICE
        covered = self._covered if practising and self._home.practice.exercise else ()
        if practising and self._interrupted:
            self.sit(self._interrupted)
        else:
            self.to_menu()
        if covered:
            self.sheet.open(*covered)

    def to_menu(self) -> None:
        leaving, self._interrupted = self.table.sitting is not None, None
        self.table.leave()
        self.sheet.close()
        browser.change_query(**dict.fromkeys(MATCH_PARAMETERS))
        self.redraw()
        self._put(self.menu.node, "menu")
        if leaving:
            Node(self.menu.node.element.querySelector(".primary")).focus()
        self._back.sync()

    def sit(self, slot: Slot[Save]) -> None:
        if slot is not self._home.practice.slot:
            self._interrupted = None
        elif self.table.kind is not Kind.PRACTICE:
            self._interrupted = self.table.sitting.slot if self.table.sitting else None
            self._covered = self.sheet.pages
        self.table.leave()
        self.sheet.close()
        if self._home.linked not in (slot, self._interrupted):
            browser.change_query(**dict.fromkeys(MATCH_PARAMETERS))
        if save := slot.load():
            window.scrollTo(0, 0)
            browser.drop_caret()
            self.table.sit(slot, save)
            self._back.sync()
        else:
            self.to_menu()

    def stored_elsewhere(self, _event: Js) -> None:
        home, sitting, before = self._home, self.table.sitting, self._home.settings
        home.refresh_settings()
        if home.settings != before:
            self.redraw()
        elif not sitting and home.own.changed_elsewhere():
            self._show_menu()
        if sitting and sitting.is_overtaken and not self.sheet.is_open:
            self._overtaken()

    def _show_menu(self) -> None:
        self.menu.show(self._home.settings, self._home.own.load(), self._home.is_newcomer)

    def _put(self, node: Node | None, state: str) -> None:
        if BODY_DATA.state != state:
            BODY_DATA.state = state
        if node:
            redraw(self._screen, node)

    def _overtaken(self) -> None:
        if self.table.sitting:
            self.sheet.open(pages.overtaken_question)
            self._is_overtaken = True

    def _sheet_changed(self) -> None:
        """Hold the game while a sheet covers it."""
        overtaken, self._is_overtaken = self._is_overtaken, False
        if sitting := self.table.sitting:
            if self.sheet.is_open:
                sitting.pause()
            elif overtaken:
                self.to_menu()
            else:
                browser.drop_caret()
                sitting.resume()
                self.table.follow_up()
        self._back.sync()

    def _is_inside(self) -> bool:
        sitting = self.table.sitting
        return self.sheet.is_open or (sitting is not None and sitting.slot is not self._home.linked)

    def _step_back(self) -> None:
        if self.sheet.is_open:
            self.sheet.back()
        elif self.table.sitting:
            self.leave()
