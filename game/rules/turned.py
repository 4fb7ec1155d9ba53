"""How far `Hand.seen_from` has turned a table, so that each seat can be traced back."""

from typing import NamedTuple


class Turned(NamedTuple):
    by: int
    players: int

    def to(self, seat: int, players: int) -> "Turned":
        """Turn further, until `seat` is seat 0."""
        return Turned((self.by + seat) % players, players)

    def original(self, seat: int) -> int:
        return (seat + self.by) % self.players if self.by else seat


UNTURNED = Turned(0, 0)
