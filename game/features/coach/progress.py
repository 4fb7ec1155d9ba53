"""Summarises the reviews of past hands, and keeps the summaries until the coach changes."""

from collections.abc import Callable, Sequence
from math import sqrt

from game.bots.caution import leads_to_foul
from game.bots.expert.weights import FINGERPRINT
from game.bots.levels import LEVELS, choose
from game.estimate import Estimate, Z
from game.features.coach.facts import identity
from game.features.coach.grades import GRADING, Grade
from game.features.coach.learning import ClearMistake, ReviewSummaries, ReviewSummary
from game.features.coach.review import review_hand
from game.formats.errors import FormatError
from game.formats.hand_code import read_code
from game.formats.hand_record import HandRecord
from game.match.players import FRIENDS
from game.rules.hand import Hand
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
        return ReviewSummary(0, 0, "")
    review, faults, clear = await review_hand(hand), "", []
    for before, judgement in review.turns:
        if kind := judgement.mistake:
            faults += kind.value
            move = hand.moves[number := len(before.moves)]
            if judgement.grade >= Grade.MISTAKE and _was_chosen(record, before, move):
                clear.append(ClearMistake(number, kind.value, round(1000 * judgement.loss)))
    return ReviewSummary(len(review.decisions), round(-1000 * review.play), faults, tuple(clear))


def _was_chosen(record: HandRecord, before: Hand, move: Move) -> bool:
    """Tell whether the player surely chose what they did as `move` was made.

    The game may have been set to cut in for them, which it does unless that puts them last.
    Among friends, a shared device passes and cuts in for people, and in a room so do the timer and
    a stand-in, which also play as a bot would. The record does not say which moves those were.
    """
    is_own, is_cut = before.mover(move) == 0, isinstance(move, Cut)
    if record.level != FRIENDS:
        # Where a rival cut in first, the player had no time to choose.
        return not is_cut or (is_own and leads_to_foul(before.view(0), move))
    if is_cut or not (is_own and move):
        return False
    view = before.view(0)
    return all(identity(view, choose(level, view)) != identity(view, move) for level in LEVELS)


def loss_a_decision(summaries: Sequence[ReviewSummary]) -> Estimate:
    """Estimate the points lost a decision. A hand is one sample, since mistakes come in runs."""
    decisions, hands = sum(s.decisions for s in summaries), len(summaries)
    mean = sum(s.thousandths for s in summaries) / 1000 / decisions
    squares = sum((s.thousandths / 1000 - mean * s.decisions) ** 2 for s in summaries)
    error = Z * sqrt(squares * hands / (hands - 1)) / decisions if hands > 1 else mean
    return Estimate(mean, max(mean - error, 0), mean + error)
