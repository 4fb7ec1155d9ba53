"""Asks the browser to keep the player's data, and where it will not, suggests a backup."""

from game.ports import Clock
from game.storage.notices import Notice, NoticeKind
from game.storage.profile import Profile
from game.ui import browser
from game.ui.banners import Banners

BACKUP = "backup"
"""What the profile marks as done when a backup is suggested, or exported."""
_ASK_DAYS, _OFFER_DAYS = 30, 14
_HANDS = 30
"""So many are much to lose."""
_RESULTS = ("hand-over", "match-over")
_BETWEEN_MATCHES = ("match-over", "menu")


class BackupReminder:
    """Follows the page's state, to ask and to suggest at the right moments."""

    def __init__(self, profile: Profile, clock: Clock, banners: Banners) -> None:
        self._profile, self._clock, self._banners = profile, clock, banners
        self._state = ""
        self._has_checked = self._is_at_risk = False

    def follow(self, state: str) -> None:
        """Take in the page's new state. Nothing is asked before a result, or offered in a hand."""
        self._state = state
        if state not in _BETWEEN_MATCHES:
            self._banners.dismiss(NoticeKind.AT_RISK)
        if state in _RESULTS and not self._has_checked:
            self._has_checked = True
            browser.check_persistence(self._profile.is_due("persist", _ASK_DAYS), self._checked)
        else:
            self._offer()

    def _checked(self, is_kept: bool) -> None:
        self._is_at_risk = not (is_kept or browser.is_installed())
        self._offer()

    def _offer(self) -> None:
        def wanted() -> bool:
            return self._is_at_risk and self._state in _BETWEEN_MATCHES

        async def offer() -> None:
            is_worth_it = await self._has_much_to_lose() and wanted()
            if is_worth_it and self._profile.is_due(BACKUP, _OFFER_DAYS):
                self._banners.add(Notice(NoticeKind.AT_RISK))

        if wanted():
            self._clock.spawn(offer(), wanted)

    async def _has_much_to_lose(self) -> bool:
        profile = self._profile
        if any(one.is_much_to_lose(profile.get(one)) for one in profile.mergeables):
            return True
        return len(await profile.history.open()) >= _HANDS
