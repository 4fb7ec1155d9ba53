"""A host's signed announcement of itself, and which of two hosts a device should believe."""

from typing import NamedTuple

from game.features.room.state import Device


class Beacon(NamedTuple):
    """What the channel has verified: a line of hosts from the founder, each named by the last."""

    host: Device
    term: int
    hands: int
    """How many of the room's hands the host has the score of."""
    time: int
    heirs: tuple[Device, ...] = ()
    """The devices that may become the host after this one."""
    ended: bool = False
    proof: str = ""
    line: tuple[tuple[Device, int, int], ...] = ()
    """Each host of the line, with the term and the time of its word."""

    @property
    def rank(self) -> tuple[int, int, str]:
        """Of two hosts that began together, all choose the one of higher rank."""
        return self.term, self.hands, self.host

    def succeeds(self, known: "Beacon") -> bool:
        """Tell whether this host's right rests on `known`, or on something said since.

        A removed guest still holds an older word that named them, which is not enough.
        """
        return self.host in known.heirs or any(
            time >= known.time if host == known.host else host in known.heirs and term > known.term
            for host, term, time in self.line[:-1]
        )
