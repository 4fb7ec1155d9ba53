"""The line that tells for a few seconds of a change in the room, or of a nudge."""

from collections.abc import Callable

from game.features.room import words
from game.features.room.guest import Guest
from game.features.room.state import NEWS_SECONDS, Room
from game.i18n.language import _
from game.ports import Clock, Timer


class RoomNews:
    """Compares each state of the room with the one before."""

    def __init__(self, guest: Guest, clock: Clock, expired: Callable[[], None]) -> None:
        self._guest, self._expired, self._timer = guest, expired, Timer(clock)
        self._known: Room | None = None
        self._line = ""
        self._nudged_after: int | None = None
        """If the line is a nudge, how many requests this device had made by then."""

    @property
    def line(self) -> str:
        """The news on show. A nudge goes as soon as anyone here does something."""
        is_answered = self._nudged_after not in (None, self._guest.requests_made)
        return self._line if self._timer.is_running and not is_answered else ""

    def follow(self, now: Room | None) -> bool:
        """Take in the room as it stands, and tell whether someone here has just been nudged."""
        before, self._known = self._known, now
        if not (before and now) or before == now:
            return False
        line, nudged_after = words.news(before, now), None
        for member in now.members_at(self._guest.device):
            if (was := before.member(member.id)) and was.nudges != member.nudges:
                line = _("{name}, the others are waiting for you!").format(name=member.name)
                nudged_after = self._guest.requests_made
        if line:
            self._line, self._nudged_after = line, nudged_after
            self._timer.start(NEWS_SECONDS, self._expired)
        return nudged_after is not None
