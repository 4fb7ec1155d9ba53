"""The career as stored: the most stars won at each stage (docs/contributors/formats.md)."""

from typing import Annotated, TypeAlias

from game.formats.codec import Format
from game.i18n.language import _
from game.storage.parts import Mergeable

MOST_STARS = 3

Stars: TypeAlias = dict[str, int]


class _StarsDocument(Mergeable[Stars]):
    key, empty = "career", Stars()
    format = Format[Stars](dict[str, Annotated[int, range(1, MOST_STARS + 1)]], 1, key="stars")

    def join(self, one: Stars, other: Stars) -> Stars:
        return {name: max(one.get(name, 0), other.get(name, 0)) for name in one | other}

    def changes(self, here: Stars, imported: Stars, joined: Stars) -> list[str]:
        added = sum(joined.values()) - sum(here.values())
        return [_("Career stars added: {n}").format(n=added)] if added else []

    def is_much_to_lose(self, value: Stars) -> bool:
        return sum(value.values()) >= MOST_STARS


STARS = _StarsDocument()
