"""Whom the host lets in, and who has come back for a seat from another browser."""

from collections.abc import Callable
from typing import NamedTuple

from game.features.room.messages import GuestMessage, GuestStatus
from game.features.room.state import MOST_PEOPLE, Member, Room
from game.ports import Clock


class _Claim(NamedTuple):
    member: str
    since: float


class Admissions:
    """Holds back a newcomer who gives a member's name, until it is known who they are."""

    def __init__(self, clock: Clock, last_heard: Callable[[str], float]) -> None:
        self._clock, self._last_heard = clock, last_heard
        self._claims: dict[str, _Claim] = {}
        self._others: set[str] = set()
        """The devices of people who only have the same name as a member."""

    def status_of(self, device: str, room: Room) -> GuestStatus:
        """Say how a device stands. `OUTSIDE` is for one that may yet be let in."""
        if room.members_at(device):
            return GuestStatus.IN
        if device in room.removed:
            return GuestStatus.REMOVED
        if device in self._claims:
            return GuestStatus.CLAIMING if device in self.claims(room) else GuestStatus.OUTSIDE
        if room.locked and device != room.host:
            return GuestStatus.LOCKED
        return GuestStatus.FULL if len(room.present) >= MOST_PEOPLE else GuestStatus.OUTSIDE

    def lets_in(self, device: str, message: GuestMessage, room: Room) -> bool:
        """Take in a newcomer's message, and tell whether they come in now, as someone new.

        A namesake's browser may have only just closed, so the newcomer waits for a word from it.
        """
        name = message.player.name.casefold() if message.player else ""
        namesake = next((m for m in room.members if m.name.casefold() == name), None)
        is_other = device in {room.host, *self._others}
        if namesake and not is_other and (namesake.was_dealt or not message.watches):
            claim = self._claims.setdefault(device, _Claim(namesake.id, self._clock.now()))
            if _is_absent(namesake) or self._last_heard(namesake.device) <= claim.since:
                return False
            self._others.add(device)
        self._claims.pop(device, None)
        return bool(name) and self.status_of(device, room) is GuestStatus.OUTSIDE

    def claims(self, room: Room) -> dict[str, Member]:
        """Give each device that asks for the place of someone absent, with that member."""
        asked = {device: room.member(claim.member) for device, claim in self._claims.items()}
        return {
            device: member
            for device, member in asked.items()
            if member and _is_absent(member) and device not in room.removed
        }

    def decline(self, device: str) -> None:
        """Take a claimant for someone else with the same name."""
        if self._claims.pop(device, None):
            self._others.add(device)

    def forget(self, device: str) -> None:
        self._claims.pop(device, None)
        self._others.discard(device)


def _is_absent(member: Member) -> bool:
    return member.away or member.gone
