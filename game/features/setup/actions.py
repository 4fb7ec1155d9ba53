"""The buttons that begin a match, or go on with one."""

from game.features.setup.controls import Controls
from game.features.setup.intents import SetupIntent, ShareDevice, StartMatch
from game.features.setup.menu import MenuScreen
from game.i18n.language import _
from game.match.info import LINKED, OWN, MatchKind
from game.rules.match import QUICK, Length
from game.storage.recorder import StoredMatch
from game.ui.dialog import Page
from game.ui.feature import Pages
from game.ui.intents import Rematch
from game.ui.pages import confirmation
from game.ui.shell import Shell


class SetupPages(Pages):
    """Handles the menu's intents: begins and continues matches, and changes settings."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.screens.menu = menu = MenuScreen(shell)
        self._controls = Controls(self.profile, self.screens, menu)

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
            case ShareDevice():
                pass
            case Rematch():
                self._rematch()
            case _:
                self._controls.act(intent)

    def _sit(self, kind: MatchKind) -> None:
        self.screens.sit(StoredMatch(self.profile, kind))

    def _ask_to_begin(self, length: Length | None) -> None:
        def begin() -> None:
            self.profile.begin_match(length)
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

        if self.profile.unfinished(OWN):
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
