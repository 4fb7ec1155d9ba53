"""Points lost a decision over time, from past hands' reviews, kept until the coach changes."""

from collections import Counter
from collections.abc import Callable, Sequence
from math import sqrt

from game.bots.expert.weights import FINGERPRINT
from game.estimate import Estimate, Z
from game.features.coach.grades import GRADING, MistakeKind
from game.features.coach.learning import ReviewSummaries, ReviewSummary
from game.features.coach.review import review_hand
from game.formats.errors import FormatError
from game.formats.hand_code import read_code
from game.formats.hand_record import HandRecord
from game.storage.document import Document

COACH = f"{FINGERPRINT}/{GRADING}"
LATEST = 200
"""So many hands are looked at."""
_KEPT = 1000
_SAVED_EVERY = 10


async def summarise(
    hands: Sequence[HandRecord],
    kept: Document[ReviewSummaries],
    report: Callable[[int, int], object],
) -> list[ReviewSummary]:
    """Summarise the latest hands, oldest first. `report` hears how many are done, of how many."""
    latest = {record.cache_key: record for record in hands[-LATEST:]}
    stored = kept.load()
    known = dict(stored.hands) if stored and stored.coach == COACH else {}
    missing = [key for key in latest if key not in known]
    for done, key in enumerate(missing, 1):
        report(len(latest) - len(missing) + done, len(latest))
        known[key] = await _summarise(latest[key])
        if done % _SAVED_EVERY == 0 or done == len(missing):
            kept.save(ReviewSummaries(COACH, dict(list(known.items())[-_KEPT:])))
    return [known[key] for key in latest if known[key].decisions]


async def _summarise(record: HandRecord) -> ReviewSummary:
    try:
        hand = read_code(record.code)
    except FormatError:
        return ReviewSummary(0, 0, "")
    review = await review_hand(hand)
    faults = "".join(fault.value for turn in review.turns if (fault := turn.judgement.mistake))
    return ReviewSummary(len(review.decisions), round(-1000 * review.play), faults)


def loss_a_decision(summaries: Sequence[ReviewSummary]) -> Estimate:
    """Estimate the points lost a decision. A hand is one sample, since mistakes come in runs."""
    decisions, hands = sum(s.decisions for s in summaries), len(summaries)
    mean = sum(s.thousandths for s in summaries) / 1000 / decisions
    squares = sum((s.thousandths / 1000 - mean * s.decisions) ** 2 for s in summaries)
    error = Z * sqrt(squares * hands / (hands - 1)) / decisions if hands > 1 else mean
    return Estimate(mean, max(mean - error, 0), mean + error)


def commonest_fault(summaries: Sequence[ReviewSummary]) -> tuple[MistakeKind, int] | None:
    """Give the commonest kind of mistake and how often it was made, if any was."""
    letters = Counter("".join(summary.faults for summary in summaries))
    fault = max(MistakeKind, key=lambda fault: letters[fault.value])
    return (fault, letters[fault.value]) if letters[fault.value] else None
