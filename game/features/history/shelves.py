"""The pages that a first hand does not need, put together when one of them is first wanted."""

from collections.abc import Callable

from game.features.backup.actions import Backups
from game.features.career.actions import Career
from game.features.coach.actions import Coach
from game.features.history.actions import Library
from game.features.history.files import Files
from game.features.history.past import Past
from game.ports import Clock
from game.storage.profile import Profile
from game.ui.address import change_query
from game.ui.screens import Screens


class Shelves:
    def __init__(
        self,
        profile: Profile,
        screens: Screens,
        clock: Clock,
        follow_link: Callable[[dict[str, str]], None],
    ) -> None:
        coach = Coach(profile, screens, clock)
        sheet = screens.sheet
        self._library = library = Library(profile, screens, clock, coach)
        self._backups = Backups(profile, sheet, clock, screens.imported)
        self.files = Files(sheet, library.open_replay, follow_link, self._backups)
        past, career = (
            Past(profile, sheet, clock, coach, library.open_entry),
            Career(profile, screens),
        )
        parts = coach, library, self._backups, self.files, past, career
        self.actions = {name: action for part in parts for name, action in part.actions.items()}

    def follow_link(self, link: dict[str, str]) -> None:
        if "hand" in link:
            change_query(hand=link["hand"])
            self._library.open_shared(link["hand"])
        elif "challenge" in link:
            change_query(challenge=link["challenge"])
            self._library.open_challenge(link["challenge"])
        elif "daily" in link:
            self._library.open_daily()
        elif "backup" in link:
            self._backups.open()
