"""The buttons that begin a match, or go on with one."""

from dataclasses import replace
from functools import cached_property, partial
from typing import TYPE_CHECKING

from game.data import MODULES
from game.features.setup.choices import taking_up
from game.features.setup.intents import MenuCommand, SetupIntent, ShareDevice, StartMatch
from game.features.setup.menu import MenuScreen
from game.features.setup.settings_editor import SettingsEditor
from game.features.setup.starts import is_untouched
from game.formats.errors import FormatError
from game.formats.links import read_table_link
from game.formats.settings import Settings
from game.i18n.language import _
from game.match.info import LINKED, OWN, MatchKind
from game.rules.match import QUICK, Length
from game.rules.options import CLASSIC
from game.storage.notices import Notice, NoticeKind
from game.storage.recorder import StoredMatch
from game.ui.dialog import Page
from game.ui.feature import Pages
from game.ui.intents import Rematch
from game.ui.pages import confirmation
from game.ui.shell import Shell

if TYPE_CHECKING:
    from game.features.setup.page import SetupPage


class SetupPages(Pages):
    """Handles the menu's intents: begins and continues matches, and changes settings."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.screens.menu = self._menu = MenuScreen(shell)
        self._editor = SettingsEditor(self.profile, self.screens)

    def act(self, intent: SetupIntent) -> None:
        match intent:
            case StartMatch.NEW:
                self._ask_to_begin(None)
            case StartMatch.QUICK:
                self._ask_to_begin(QUICK)
            case StartMatch.CONTINUE:
                self._sit(OWN)
            case StartMatch.CONTINUE_LINKED:
                self._sit(LINKED)
            case MenuCommand.SETUP:
                self.screens.once_downloaded([MODULES], lambda: self._setup.open())
            case MenuCommand.MORE:
                self.dialog.open(self._menu.more_page)
            case ShareDevice():
                self.screens.once_downloaded([MODULES], self._open_device_page)
            case Rematch():
                self._rematch()
            case _:
                self._editor.act(intent)

    def follow_link(self, link: dict[str, str]) -> None:
        """Begin the player's own match under the link's preset, which only a newcomer keeps."""
        try:
            match, _level = read_table_link({"preset": link.get("preset", "")})
        except FormatError as error:
            self.profile.tell(Notice(NoticeKind.BAD_LINK, error))
            self.screens.to_menu()
            return
        profile = self.profile
        changes = taking_up(profile.settings, match.rules)
        if profile.match(OWN).load() is None and profile.settings.rules == CLASSIC:
            profile.change(**changes)
        self.screens.to_menu()
        self._ask_to_begin(None, replace(profile.settings, **changes))

    @cached_property
    def _setup(self) -> "SetupPage":
        from game.features.setup.page import SetupPage

        return SetupPage(self.profile, self.screens)

    def _sit(self, kind: MatchKind) -> None:
        self.screens.sit(StoredMatch(self.profile, kind))

    def _open_device_page(self) -> None:
        from game.features.setup.device import DevicePage

        self.dialog.open(
            DevicePage(self.profile, self.dialog, partial(self._ask_to_begin, None)).draw
        )

    def _ask_to_begin(self, length: Length | None, settings: Settings | None = None) -> None:
        """Begin a match under `settings` or else the menu's, asking if one is lost."""

        def begin() -> None:
            self.profile.begin_match(length, settings)
            self._sit(OWN)

        def question() -> Page:
            return confirmation(
                _("Start a new match?"),
                _("The match you have not finished will be lost."),
                _("New match"),
                begin,
                refusal=_("Keep it"),
                answer_id="discard",
                forfeits=self.profile.would_forfeit(OWN),
            )

        if (saved := self.profile.unfinished(OWN)) and not is_untouched(saved):
            self.dialog.open(question)
        else:
            begin()

    def _rematch(self) -> None:
        if (local := self.screens.local) is None:
            return
        if local.recorder.kind is OWN and not local.recorder.has_moved_elsewhere():
            self.profile.begin_rematch(local.state)
            self._sit(OWN)
        else:
            self.screens.to_menu()
            self._ask_to_begin(None)
