"""Where the other players sit round the table, clockwise from the player's left."""

from typing import NamedTuple

_NAMED = {
    2: "t",
    3: "tl tr",
    4: "l t r",
    5: "l tl tr r",
    6: "l tl t tr r",
    7: "bl l tl tr r br",
    8: "bl l tl t tr r br",
}
"""The styles place each of these chairs by its name. A larger table is a grid."""
LARGE = max(_NAMED) + 1
"""The fewest players at a large table."""


class SeatGrid(NamedTuple):
    """A large table's seats: a row along the top, and as many down each side below its ends."""

    across: int
    down: int

    def cells(self) -> list[tuple[int, int]]:
        """Give each chair's row and column, from 1."""
        side = range(2, self.down + 2)
        top = [(1, column + 1) for column in range(self.across)]
        return [*((row, 1) for row in reversed(side)), *top, *((row, self.across) for row in side)]


def grid(players: int, tall: bool) -> SeatGrid:
    """Share the others out between the top and the sides, on a `tall` screen or a flat one."""
    down = (players - 7) // 2 + tall
    return SeatGrid(players - 1 - 2 * down, down)


def places(players: int) -> list[str]:
    """Name each chair. At a large table that is its part of the flat grid."""
    if players < LARGE:
        return _NAMED[players].split()
    across, down = grid(players, tall=False)
    side = ["low", "side"][:down]
    return [*side, "corner", *["top"] * (across - 2), "corner", *reversed(side)]
