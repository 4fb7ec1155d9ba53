"""Which screen is up, the menu or a table, and the sheet over it; and the ways between them."""

from collections.abc import Callable
from typing import NamedTuple

from pyscript import document, window

from game.i18n import language
from game.i18n.boot import boot_texts
from game.play.practice import Practice
from game.ports import Clock
from game.records.links import MATCH_PARAMETERS, match_query
from game.records.save import Save
from game.storage.document import Document
from game.storage.profile import Profile
from game.ui import browser, pages
from game.ui.back import BackButton
from game.ui.banners import Banners
from game.ui.dom import BODY_DATA, Js, Node, by_id, redraw
from game.ui.menu.screen import MenuScreen, Offers
from game.ui.sheet import Leaf, Sheet
from game.ui.table.painter import TableHost


class _Detour(NamedTuple):
    """Where practice was begun from."""

    slot: Document[Save] | None
    practice: Practice
    leaves: tuple[Leaf, ...]


class Screens:
    def __init__(self, profile: Profile, banners: Banners, clock: Clock, instant: bool) -> None:
        self._profile, self._banners, self._screen = profile, banners, by_id("screen")
        self.menu, self.sheet = MenuScreen(), Sheet(self._sheet_changed)
        self.table = TableHost(profile, clock, instant, self._put, self._overtaken)
        self._back = BackButton(self._depth, self._step_back)
        self._is_overtaken = False
        self._detours: list[_Detour] = []
        self._came_by_link = False
        """Whether the table is the first screen of this visit, so that Back leaves the game."""

    def start(self, query: dict[str, str], follow: Callable[[dict[str, str]], None]) -> None:
        if query.get("seed"):
            self._came_by_link = True
            follow(query)
        if not self.table.sitting:
            self.to_menu()
            follow({} if query.get("seed") else query)

    def speak(self) -> None:
        wishes = [browser.query().get("lang", ""), self._profile.settings.language]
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

    def imported(self) -> None:
        """Take up the match that an import has put in place of the one at the table."""
        if (sitting := self.table.sitting) and sitting.is_overtaken:
            self._seat(sitting.slot)
            self._sheet_changed()
        self.redraw()

    def leave(self) -> None:
        """Go from practice back to where it was begun, and from a match to the menu."""
        if not self._detours:
            self.to_menu()
            return
        slot, self._profile.practice, leaves = self._detours.pop()
        shared_hand = browser.query().get("hand")
        with self._back.one_change():
            self._switch(slot)
            browser.change_query(hand=shared_hand)
            if leaves:
                self.sheet.reopen(*leaves)

    def to_menu(self) -> None:
        self._detours.clear()
        self._switch(None)

    def sit(self, slot: Document[Save]) -> None:
        if slot is not self._profile.practice.slot:
            self._detours.clear()
        self._switch(slot)

    def practise(self, practice: Practice) -> None:
        slot = self.table.sitting.slot if self.table.sitting else None
        self._detours.append(_Detour(slot, self._profile.practice, self.sheet.leaves))
        self._profile.practice = practice
        self._switch(practice.slot)

    def _switch(self, slot: Document[Save] | None) -> None:
        """Put up the table of `slot`, or the menu."""
        leaving = self.table.sitting is not None
        with self._back.one_change():
            self.table.leave()
            self.sheet.close()
            if not (slot and self._seat(slot)):
                self._came_by_link = False
                browser.change_query(**dict.fromkeys(MATCH_PARAMETERS))
                self.redraw()
                self._put(self.menu.node, "menu")
                if leaving:
                    Node(self.menu.node.element.querySelector(".primary")).focus()

    def _seat(self, slot: Document[Save]) -> bool:
        if (save := slot.load()) is None:
            return False
        if not self._detours:
            link = match_query(save) if slot is self._profile.linked else {}
            browser.change_query(**dict.fromkeys(MATCH_PARAMETERS) | link)
        window.scrollTo(0, 0)
        browser.drop_caret()
        self.table.sit(slot, save)
        return True

    def stored_elsewhere(self, _event: Js) -> None:
        profile, sitting, before = self._profile, self.table.sitting, self._profile.settings
        profile.refresh_settings()
        if profile.settings != before:
            self.redraw()
        elif not sitting and profile.own.changed_elsewhere():
            self._show_menu()
        if sitting and sitting.is_overtaken and not self.sheet.is_open:
            self._overtaken()

    def _show_menu(self) -> None:
        profile = self._profile
        moving_in = profile.own.load() is None and browser.is_home_screen_app()
        offers = Offers(profile.is_newcomer, moving_in, profile.unfinished(profile.linked))
        self.menu.show(profile.settings, profile.own.load(), offers)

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

    def _depth(self) -> int:
        """Count the steps back to the first screen."""
        seated = self._detours[0].slot if self._detours else self.table.sitting
        detours = sum(len(detour.leaves) + 1 for detour in self._detours)
        return (bool(seated) and not self._came_by_link) + detours + len(self.sheet.leaves)

    def _step_back(self) -> None:
        if self.sheet.is_open:
            self.sheet.back()
        elif self.table.sitting:
            self.leave()
