"""The coach's summaries of past hands, as stored (docs/contributors/formats.md)."""

import re
from typing import Annotated, NamedTuple

from game.formats.codec import Format, Json
from game.storage.parts import Mergeable


class MistakeSummary(NamedTuple):
    """A mistake that is more than a slip, and was surely the player's own choice."""

    move: int
    """How many moves of the hand came before it."""
    kind: Annotated[str, re.compile("[a-z]")]
    thousandths: int
    """The points that it lost."""


class ReviewSummary(NamedTuple):
    """What a review found in one hand."""

    decisions: int
    thousandths: int
    """The points lost in all."""
    clear: tuple[MistakeSummary, ...] = ()
    """Versions up to 3 have none, but they name an older coach and so are never used."""


class ReviewSummaries(NamedTuple):
    """The summaries of past hands, by each record's `cache_key`."""

    coach: str
    """Names the weights and the grading that made them. Version 1 names none."""
    hands: dict[str, ReviewSummary]


def _from_version_2(document: Json) -> Json:
    """Split up each hand, which up to version 2 was a line of four words."""
    lines = (line.split(" ") for line in document["hands"])
    hands = {
        key: {"decisions": int(decisions), "thousandths": int(lost)}
        for key, decisions, lost, _kinds in lines
    }
    return {"coach": document.get("coach", ""), "hands": hands}


class _ReviewsDocument(Mergeable[ReviewSummaries]):
    key, empty, is_backed_up = "reviews", ReviewSummaries("", {}), False
    format = Format[ReviewSummaries](ReviewSummaries, 4, {2: _from_version_2})

    def join(self, one: ReviewSummaries, other: ReviewSummaries) -> ReviewSummaries:
        """Join the figures of one coach. Of two coaches', those of `other` are kept."""
        return other._replace(hands=one.hands | other.hands) if one.coach == other.coach else other


REVIEWS = _ReviewsDocument()
