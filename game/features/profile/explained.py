"""Stores that the player has been told why their rating was worked out again.

See docs/contributors/formats.md.
"""

from game.formats.codec import Format
from game.storage.parts import Mergeable


class _ExplainedDocument(Mergeable[bool]):
    key, empty = "rating", False
    format = Format[bool](bool, 1, key="explained")

    def join(self, one: bool, other: bool) -> bool:
        return one or other


EXPLAINED = _ExplainedDocument()
