"""Points lost a decision over time, from past hands' reviews, kept until the coach changes."""

from collections import Counter
from collections.abc import Callable, Generator, Sequence
from math import sqrt

from game.bots.expert.weights import FINGERPRINT
from game.estimate import Estimate, Z
from game.features.coach.grades import GRADING, MistakeKind
from game.features.coach.learning import Summaries, Summary
from game.features.coach.review import reviewing
from game.formats.errors import FormatError
from game.formats.hand_code import read_code
from game.formats.history import HandRecord
from game.storage.document import Document

COACH = f"{FINGERPRINT}/{GRADING}"
LATEST = 200
"""So many hands are looked at."""
_KEPT = 1000
_SAVED_EVERY = 10


def summarising(
    entries: Sequence[HandRecord], kept: Document[Summaries], report: Callable[[int, int], object]
) -> Generator[None, None, list[Summary]]:
    """Summarise the latest hands, oldest first. `report` hears how many are done, of how many."""
    latest = {entry.key: entry for entry in entries[-LATEST:]}
    stored = kept.load()
    known = dict(stored.hands) if stored and stored.coach == COACH else {}
    missing = [key for key in latest if key not in known]
    for done, key in enumerate(missing, 1):
        report(len(latest) - len(missing) + done, len(latest))
        known[key] = yield from _summarising(latest[key])
        if done % _SAVED_EVERY == 0 or done == len(missing):
            kept.save(Summaries(COACH, dict(list(known.items())[-_KEPT:])))
    return [known[key] for key in latest if known[key].decisions]


def _summarising(entry: HandRecord) -> Generator[None, None, Summary]:
    try:
        hand = read_code(entry.code)
    except FormatError:
        return Summary(0, 0, "")
    review = yield from reviewing(hand)
    faults = "".join(fault.value for turn in review.turns if (fault := turn.judgement.fault))
    return Summary(len(review.decisions), round(-1000 * review.play), faults)


def loss_a_decision(summaries: Sequence[Summary]) -> Estimate:
    """The interval takes each hand as one sample, since mistakes come in runs."""
    decisions, hands = sum(s.decisions for s in summaries), len(summaries)
    mean = sum(s.thousandths for s in summaries) / 1000 / decisions
    squares = sum((s.thousandths / 1000 - mean * s.decisions) ** 2 for s in summaries)
    error = Z * sqrt(squares * hands / (hands - 1)) / decisions if hands > 1 else mean
    return Estimate(mean, max(mean - error, 0), mean + error)


def commonest_fault(summaries: Sequence[Summary]) -> tuple[MistakeKind, int] | None:
    letters = Counter("".join(summary.faults for summary in summaries))
    fault = max(MistakeKind, key=lambda fault: letters[fault.value])
    return (fault, letters[fault.value]) if letters[fault.value] else None
