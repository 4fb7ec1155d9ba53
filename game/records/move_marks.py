"""What a written move says besides its cards: a cut, a run, and what a wild card stands for."""

import re
from functools import lru_cache
from typing import NamedTuple

from game.records.vocabulary import MOVE_WORDS, meaning

_CUT, _RUN, _FROM, _TO, _FOR = (
    meaning(MOVE_WORDS, name) for name in ("cuts", "run", "start", "to", "stands_for")
)
_CUT_WORD = rf"(?ai)(?<!de )\b{_CUT}\b(?: (?:with|con|avec)\b)?"
"""In `7 de coupe`, the word is a suit."""
_RUN_WORD = rf"(?ai)\b(?:a |una |une )?{_RUN}\b(?: (?:of|de)\b)?"
_STANDS_FOR = rf"(?a)(?:=|\b(?i:{_FOR})\b|(?<=[Jj]oker )as\b) ?([^\s,;=()–—-]+)|\(=?([^()]*)\)"


class Marks(NamedTuple):
    cards: str
    """The move, less its marks."""
    stood_for: str
    """The cards that its wild cards are said to stand for."""
    says_cut: bool
    says_run: bool
    exclaims: bool
    """A `!` is a cut where one can be made."""
    hyphenated: bool


@lru_cache(maxsize=256)
def marks_of(move: str) -> Marks:
    text, cuts = re.subn(_CUT_WORD, " ", move)
    text, runs = re.subn(_RUN_WORD, " ", text)
    text = re.sub(rf"(?ai) {_TO} ", "-", re.sub(rf"(?ai)\b{_FROM} ", " ", text))
    stood_for = " ".join(map("".join, re.findall(_STANDS_FOR, text)))
    cards = " ".join(re.sub(f"{_STANDS_FOR}|[!¡]", " ", text).split())
    hyphenated = bool(re.search(r"\S ?[–—-] ?\S", cards))
    return Marks(cards, stood_for.strip(), bool(cuts), bool(runs), "!" in move, hyphenated)
