"""Which screen is up, the menu or a table, and the sheet over it; and the ways between them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, NamedTuple

from pyscript import document, window

from game.data import MODULES, Download, Files
from game.features.setup.menu import MenuScreen
from game.features.setup.offers import offers_on
from game.formats.links import MATCH_PARAMETERS, match_query
from game.local import LocalMatch
from game.match.kinds import LINKED, STORED
from game.ports import Clock, Timer
from game.storage.profile import Profile
from game.storage.recorder import Recorder, StoredMatch
from game.table.live import LiveTable
from game.ui import browser, pages
from game.ui.address import change_query, query, set_fragment
from game.ui.back import BackButton
from game.ui.backup_reminder import BackupReminder
from game.ui.banners import Banners
from game.ui.dialog import Dialog, OpenPage
from game.ui.dom import BODY_DATA, Js, Node, by_id, redraw
from game.ui.page_wide import apply_settings
from game.ui.table.commands import table_commands
from game.ui.table.painter import Painter

if TYPE_CHECKING:
    from game.features.history.replay import Replay

_DAY_CHECK_SECONDS = 20
_UNASKED = ("hand-over", "match-over", "covered")
"""The states whose buttons come up by themselves, while the player may be tapping."""


class Screen(ABC):
    """A screen that runs itself, and goes on while another is up: a room."""

    actions: Mapping[str, Callable[[str], None]]

    @abstractmethod
    def come_up(self) -> None: ...

    @abstractmethod
    def step_aside(self) -> None: ...

    @abstractmethod
    def redraw(self) -> None: ...

    @abstractmethod
    def replay(self) -> "Replay | None":
        """Give the hand that has just ended there."""


class _ReturnPoint(NamedTuple):
    """Where practice was begun from."""

    table: Recorder | Screen | None
    leaves: tuple[OpenPage, ...]


class Screens:
    def __init__(
        self,
        profile: Profile,
        banners: Banners,
        clock: Clock,
        instant: bool,
        surprise: Callable[[], None],
    ) -> None:
        """`surprise` is called when buttons appear that the player did not ask for."""
        self._profile, self._banners, self._clock = profile, banners, clock
        self._screen, self._surprise = by_id("screen"), surprise
        self.menu, self.sheet = MenuScreen(), Dialog(self._sheet_changed)
        self.painter = Painter(lambda: profile.settings, clock, instant, self.put)
        self.game: LocalMatch | None = None
        self.place: Screen | None = None
        self.table: LiveTable | None = None
        """That of the game or the place, if one is on show."""
        self.table_commands: dict[str, Callable[[str], None]] = {}
        self._back = BackButton(self._depth, self._step_back)
        self._detours: list[_ReturnPoint] = []
        self._day, self._day_check = profile.world.today(), Timer(clock)
        self.download = Download()
        """For the page that the player last asked for."""
        self._safekeeping = BackupReminder(profile, clock, banners)
        self._asked_to_take_over = False
        self._came_by_link = False
        """Whether the table is the first screen of this visit, so that Back leaves the game."""

    def start(self, link: dict[str, str], follow: Callable[[dict[str, str]], None]) -> None:
        if link.get("seed"):
            self._came_by_link = True
            follow(link)
        elif kind := STORED.get(window.presidente.tableBeforeUpdate):
            self.once_downloaded([MODULES], lambda: self.sit(StoredMatch(self._profile, kind)))
        if not self.game:
            self.to_menu()
            follow({} if link.get("seed") else link)

    def once_downloaded(self, files: Files, then: Callable[[], object]) -> None:
        """Call `then` when the files are here. With nothing else to show, keep trying."""
        self.download.start(files, then, retry=BODY_DATA.state == "loading")

    def redraw(self) -> None:
        apply_settings(self._profile.settings, self._banners, self.redraw)
        if self.table:
            self.painter.rebuild()
        elif self.place:
            self.place.redraw()
        else:
            self._show_menu()
        self.sheet.refresh()

    def imported(self) -> None:
        """Take up the match that an import has put in place of the one at the table."""
        if self.game and (recorder := self.game.recorder).has_moved_elsewhere():
            self._rise()
            self._seat(recorder)
            self._sheet_changed()
        self.redraw()

    def leave(self) -> None:
        """Go from practice back to where it was begun, and from a match to the menu."""
        table, leaves = self._detours.pop() if self._detours else (None, ())
        shared_hand = query().get("hand")
        with self._back.one_change():
            self._switch(table)
            if leaves:
                change_query(hand=shared_hand)
                self.sheet.reopen(*leaves)

    def to_menu(self) -> None:
        self.sit(None)

    def sit(self, table: Recorder | Screen | None) -> None:
        if table is None or isinstance(table, Screen) or not table.kind.is_one_hand:
            self._detours.clear()
        elif not self.game or table is not self.game.recorder:
            self._detours.append(
                _ReturnPoint(self.game.recorder if self.game else self.place, self.sheet.leaves)
            )
        self._switch(table)

    def stored_elsewhere(self, _event: Js) -> None:
        profile, before = self._profile, self._profile.settings
        profile.refresh_settings()
        if profile.settings != before:
            self.redraw()
        elif not (self.game or self.place) and any(
            m.changed_elsewhere() for m in profile.matches.values()
        ):
            self._show_menu()
        if self.game and self.game.recorder.has_moved_elsewhere():
            self._ask_to_take_over()

    def follow_the_day(self) -> None:
        """Redraw the menu and the sheet when the date changes, and look again in a while."""
        self._day_check.start(_DAY_CHECK_SECONDS, self.follow_the_day)
        if self._day != (today := self._profile.world.today()):
            self._day = today
            self.sheet.refresh()
            if not (self.game or self.place):
                self._show_menu()

    def _switch(self, table: Recorder | Screen | None) -> None:
        """Put up a table, or the menu."""
        leaving = bool(self.game or self.place)
        with self._back.one_change():
            self._rise()
            self.sheet.close()
            if isinstance(table, Screen):
                self.place = table
                table.come_up()
            elif not (table and self._seat(table)):
                set_fragment("")
                self._came_by_link = False
                change_query(**dict.fromkeys(MATCH_PARAMETERS))
                self.redraw()
                self.put(self.menu.node, "menu")
                if leaving:
                    Node(self.menu.node.element.querySelector(".primary")).focus()

    def _rise(self) -> None:
        if self.game:
            self.game.stop()
        if self.place:
            self.place.step_aside()
        self.game = self.place = None
        if not self._detours:
            window.presidente.table = ""
        self.use_table(None)

    def use_table(self, table: LiveTable | None) -> None:
        """Give `table` the player's intents, in place of the one before."""
        self.table = table
        self.table_commands = table_commands(table, self.painter) if table else {}
        if table is None:
            self.painter.clear()

    def _seat(self, table: Recorder) -> bool:
        if (save := table.load()) is None:
            return False
        if not self._detours:
            window.presidente.table = table.kind.name
            set_fragment("")
            link = match_query(save) if table.kind is LINKED else {}
            change_query(**dict.fromkeys(MATCH_PARAMETERS) | link)
        window.scrollTo(0, 0)
        browser.drop_caret()
        self.game = game = LocalMatch(
            table, save, self._clock, self.painter, self._ask_to_take_over
        )
        self.use_table(game.table)
        game.start()
        return True

    def _show_menu(self) -> None:
        profile, today = self._profile, self._profile.world.today()
        self.menu.show(profile.settings, profile.own.load(), offers_on(today, profile))

    def put(self, node: Node | None, state: str) -> None:
        if (before := BODY_DATA.state) != state:
            BODY_DATA.state = state
            self._safekeeping.follow(state)
            if state in _UNASKED and before == "waiting":
                self._surprise()
        if node:
            document.documentElement.dataset.screen = node.element.id
            redraw(self._screen, node)

    def _ask_to_take_over(self) -> None:
        """Stop the table. If a sheet covers it, the question waits until that is closed."""
        if self.game:
            self.game.stop()
            if not self.sheet.is_open:
                self.sheet.open(pages.moved_elsewhere_question)
                self._asked_to_take_over = True

    def _sheet_changed(self) -> None:
        asked, self._asked_to_take_over = self._asked_to_take_over, False
        if table := self.table:
            if self.sheet.is_open:
                # A room goes on behind a sheet, so that the player is still called to play.
                table.hold(self.place is None)
            elif asked:
                self.to_menu()
            elif self.game and self.game.recorder.has_moved_elsewhere():
                self._ask_to_take_over()
            else:
                browser.drop_caret()
                table.hold(False)
                self.painter.follow_up()
        self._back.sync()

    def _depth(self) -> int:
        """Count the steps back to the first screen."""
        seated = self._detours[0].table if self._detours else self.game or self.place
        detours = sum(len(detour.leaves) + 1 for detour in self._detours)
        return (bool(seated) and not self._came_by_link) + detours + len(self.sheet.leaves)

    def _step_back(self) -> None:
        if self.sheet.is_open:
            self.sheet.back()
        elif self.game or self.place:
            self.leave()
