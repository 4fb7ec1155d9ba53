"""Finds the clear mistakes of the player's latest hands, and stores them as exercises."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import date
from functools import lru_cache

from game.features.coach.grades import judge
from game.features.coach.mistakes import (
    MISTAKES,
    MOST_KEPT,
    MOST_OPEN,
    SavedMistake,
    SavedMistakes,
    due_on,
    with_change,
    with_new,
)
from game.features.coach.progress import LATEST, reviewed
from game.features.coach.review import ReviewedMove
from game.features.coach.summaries import REVIEWS, MistakeSummary
from game.formats.errors import FormatError
from game.formats.hand_code import read_code, write_code
from game.formats.hand_record import HandRecord
from game.ports import World
from game.rules.cards import PASS
from game.storage.profile import Profile
from game.tasks import pause

FROM_A_DAY, FROM_A_HAND = 5, 2
"""The most exercises that come from one day's play, and from one hand."""
_DAYS = MOST_OPEN // FROM_A_DAY
"""So many of the latest days with any play are searched."""
_HANDS_A_DAY = 10


@lru_cache(maxsize=MOST_KEPT)
def turn_of(code: str) -> ReviewedMove | None:
    """Judge a stored mistake afresh. Give None if it is damaged, or is no mistake any more."""
    try:
        *earlier, (hand, _events) = read_code(code).timeline()
    except FormatError:
        return None
    if not earlier:
        return None
    before, move = earlier[-1][0], hand.moves[-1]
    view, is_own = before.view(0), before.mover(move) == 0
    if not (is_own or view.cut()):
        return None
    judgement = judge(view, move if is_own else PASS)
    return ReviewedMove(before, judgement) if judgement.grade else None


def day_played(record: HandRecord, world: World) -> date:
    """Give the player's date when a hand ended, which a wrong clock cannot put after today."""
    return min(world.day_of(record.time), world.today())


def mistakes_in(
    record: HandRecord, clear: Iterable[MistakeSummary], world: World
) -> list[SavedMistake]:
    """Make exercises of some of a hand's mistakes, the costliest first."""
    if costliest := sorted(clear, key=lambda one: -one.thousandths):
        with suppress(FormatError):
            steps, day = read_code(record.code).timeline(), day_played(record, world)
            moves = (one.move for one in costliest if one.move + 1 < len(steps))
            return [SavedMistake.new(write_code(steps[move + 1][0]), day) for move in moves]
    return []


async def search(profile: Profile, changed: Callable[[], object] = lambda: None) -> None:
    """Bring the stored mistakes up to date. `changed` is called whenever they change."""

    def store(mistakes: SavedMistakes) -> None:
        if mistakes != profile.get(MISTAKES):
            profile.document(MISTAKES).save(mistakes)
            changed()

    days, archive = defaultdict[date, list[HandRecord]](list), await profile.history.open()
    for record in reversed(await archive.latest(LATEST)):
        days[day_played(record, profile.world)].append(record)
    for day in sorted(days)[-_DAYS:]:
        for record in days[day][:_HANDS_A_DAY]:
            if _room_for(day, profile.get(MISTAKES)):
                [summary] = (await reviewed([record], profile.document(REVIEWS))).values()
                found = mistakes_in(record, summary.clear, profile.world)[:FROM_A_HAND]
                known = profile.get(MISTAKES)
                new = [one for one in found if one.code not in {old.code for old in known}]
                store(with_new(known, new[: _room_for(day, known)]))
                await pause()
    checked: set[SavedMistake] = set()
    while unchecked := {*due_on(profile.get(MISTAKES), profile.world.today())} - checked:
        checked.add(mistake := min(unchecked, key=lambda one: one.code))
        if not still_holds(profile, mistake):
            changed()
        await pause()


def still_holds(profile: Profile, mistake: SavedMistake) -> bool:
    """Tell whether the present coach calls it a mistake too, and retire it if not."""
    if not (holds := turn_of(mistake.code) is not None):
        retired = mistake._replace(due=None)
        profile.document(MISTAKES).save(with_change(profile.get(MISTAKES), retired))
    return holds


def _room_for(day: date, mistakes: SavedMistakes) -> int:
    return max(FROM_A_DAY - sum(one.made == day for one in mistakes), 0)
