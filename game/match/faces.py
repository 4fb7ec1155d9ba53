"""The faces that a seat may have. What is stored names one by its position: only append."""

from collections.abc import Sequence
from typing import TypeAlias

CAST = ("lion", "fox", "owl", "bear", "bull", "cat", "duck", "panda", "rabbit", "koala")
"""Each is drawn in img/faces/."""
FACES = len(CAST)
OUTFITS = ("scarf", "bow-tie", "glasses", "medal", "monocle")
"""What the player's own face may wear. Each is drawn in img/outfits/."""

Cast: TypeAlias = tuple[int, ...]
"""The face at each seat of a match whose bots play in character; empty where they do not."""


def line_up(own: int, others: Sequence[int] = range(FACES)) -> tuple[int, ...]:
    """Give a face for every seat: the player's `own`, and then the `others` in their order."""
    return own, *(face for face in others if face != own)


def is_cast(faces: Sequence[int], players: int) -> bool:
    return len(faces) == players == len(set(faces) & set(range(FACES)))
