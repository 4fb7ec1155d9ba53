"""Summarises the reviews of past hands, and keeps the summaries until the coach changes."""

from collections.abc import Callable, Sequence
from math import sqrt

from game.bots.expert.weights import FINGERPRINT
from game.estimate import Estimate, Z
from game.features.coach.grades import GRADING, Grade
from game.features.coach.review import review_hand
from game.features.coach.summaries import MistakeSummary, ReviewSummaries, ReviewSummary
from game.formats.errors import FormatError
from game.formats.hand_code import read_code
from game.formats.hand_record import HandRecord
from game.match.players import FRIENDS
from game.rules.moves import Cut, Move
from game.storage.document import Document

COACH = f"{FINGERPRINT}/{GRADING}"
LATEST = 200
"""So many hands are looked at."""
_KEPT = 1000
_SAVED_EVERY = 10


async def reviewed(
    hands: Sequence[HandRecord],
    kept: Document[ReviewSummaries],
    report: Callable[[int, int], object] = lambda _done, _total: None,
) -> dict[HandRecord, ReviewSummary]:
    """Summarise each hand, in order. `report` hears how many are done, of how many."""

    def stored() -> dict[str, ReviewSummary]:
        found = kept.load()
        return dict(found.hands) if found and found.coach == COACH else {}

    known = stored()
    missing = [record for record in hands if record.cache_key not in known]
    for done, record in enumerate(missing, 1):
        report(len(hands) - len(missing) + done, len(hands))
        known[record.cache_key] = await _summarise(record)
        if done % _SAVED_EVERY == 0 or done == len(missing):
            kept.save(ReviewSummaries(COACH, dict([*(stored() | known).items()][-_KEPT:])))
    return {record: known[record.cache_key] for record in hands}


async def summarise(
    hands: Sequence[HandRecord],
    kept: Document[ReviewSummaries],
    report: Callable[[int, int], object],
) -> list[ReviewSummary]:
    """Summarise those of the latest hands in which there was anything to decide."""
    summaries = await reviewed(hands[-LATEST:], kept, report)
    return [summary for summary in summaries.values() if summary.decisions]


async def _summarise(record: HandRecord) -> ReviewSummary:
    try:
        hand = read_code(record.code)
    except FormatError:
        return ReviewSummary(0, 0)
    review = await review_hand(hand, 0, record.automatic, record.level == FRIENDS)
    clear = []
    for before, judgement in review.mistakes:
        number, kind = len(before.moves), judgement.mistake
        is_own = not _may_be_automatic(record, hand.moves[number])
        if kind and is_own and judgement.grade >= Grade.MISTAKE:
            clear.append(MistakeSummary(number, kind.value, round(1000 * judgement.loss)))
    return ReviewSummary(len(review.decisions), round(-1000 * review.play), tuple(clear))


def _may_be_automatic(record: HandRecord, move: Move) -> bool:
    """Tell whether a move may have been made for the player, in a record too old to say."""
    return record.predates_v3 and (record.level == FRIENDS or isinstance(move, Cut))


def loss_a_decision(summaries: Sequence[ReviewSummary]) -> Estimate:
    """Estimate the points lost a decision. A hand is one sample, since mistakes come in runs."""
    decisions, hands = sum(s.decisions for s in summaries), len(summaries)
    mean = sum(s.thousandths for s in summaries) / 1000 / decisions
    squares = sum((s.thousandths / 1000 - mean * s.decisions) ** 2 for s in summaries)
    error = Z * sqrt(squares * hands / (hands - 1)) / decisions if hands > 1 else mean
    return Estimate(mean, max(mean - error, 0), mean + error)
