"""Which hands the rating rests on, and how good each one's deal was."""

from collections.abc import Callable, Collection
from contextlib import suppress
from functools import lru_cache
from math import inf
from typing import Annotated, NamedTuple

from game.bots.expert.weights import FINGERPRINT
from game.features.profile.rating import RatedHand, deal_advantages, levels_of, rated_hand
from game.formats.codec import Format
from game.formats.errors import FormatError
from game.formats.hand_code import read_deal, read_opening
from game.formats.hand_record import RATED, HandRecord
from game.match.players import FRIENDS
from game.rules.cards import Cards
from game.storage.archive import Archive
from game.storage.document import Document
from game.storage.forfeits import FORFEITS
from game.storage.notices import NoticeKind
from game.storage.place_log import Category
from game.storage.profile import Profile
from game.tasks import Progress, map_with_pauses, no_progress, pause

_SAVED_EVERY = 50


class _Advantages(NamedTuple):
    """What each rated deal was worth, kept since the network takes a while to tell."""

    weights: str
    """The fingerprint of those that judged the deals."""
    thousandths: dict[str, Annotated[int, range(-8000, 8001)]]


_ADVANTAGES = Format[_Advantages](_Advantages, 1)


def _is_rated(category: Category) -> bool:
    return not category.assisted and category.level != FRIENDS


class RatingChange(NamedTuple):
    """The rated hands as they stood after some were played, without those and with them."""

    before: list[RatedHand]
    after: list[RatedHand]
    is_rated: bool
    """Whether any of those hands counts."""


async def rated_hands(
    profile: Profile, archive: Archive, progress: Progress = no_progress
) -> list[RatedHand]:
    """Take the latest unassisted hands against bots, forfeits too, but no cards seen before."""
    return (await rating_change(profile, archive, (), progress)).after


async def rating_change(
    profile: Profile, archive: Archive, ids: Collection[str], progress: Progress = no_progress
) -> RatingChange:
    """Tell what the hands with `ids` did to the rated hands, leaving out any played since."""
    end = max((hand.time for hand in (await archive.find([*ids])).values()), default=inf)
    latest = await _latest_until(end, archive, RATED + len(ids), _is_rated)
    unrated = await _latest_until(end, archive, RATED, lambda category: not _is_rated(category))
    forfeits = [hand for hand in profile.get(FORFEITS) if hand.time <= end]

    async def counted(finished: list[HandRecord]) -> list[HandRecord]:
        played = sorted([*finished[-RATED:], *forfeits], key=lambda hand: hand.time)
        firsts = await _first_with_their_cards([*played, *unrated])
        rated = [hand for hand in played if not hand.assisted and levels_of(hand)][-RATED:]
        return [hand for hand in rated if hand in firsts]

    after = await counted(latest)
    before = await counted([hand for hand in latest if hand.id not in ids]) if ids else after
    worth = await _advantages(profile, [*dict.fromkeys(before + after)], progress)

    def weighed(hands: list[HandRecord]) -> list[RatedHand]:
        return [
            rated_hand(hand.place, levels_of(hand), worth[hand.cache_key] / 1000, hand.predates_v3)
            for hand in hands
            if hand.cache_key in worth
        ]

    return RatingChange(weighed(before), weighed(after), any(hand.id in ids for hand in after))


async def _latest_until(
    end: float, archive: Archive, count: int, takes: Callable[[Category], bool]
) -> list[HandRecord]:
    """Give the hands that `Archive.latest` would have given at the time `end`."""
    wanted = count
    while True:
        hands = await archive.latest(wanted, takes)
        earlier = [hand for hand in hands if hand.time <= end]
        if len(earlier) >= count or len(hands) < wanted:
            return earlier[-count:]
        wanted *= 2


@lru_cache(maxsize=4 * RATED)
def _cards_dealt(code: str) -> frozenset[Cards]:
    return frozenset(read_deal(code).hands)


async def _first_with_their_cards(hands: list[HandRecord]) -> set[HandRecord]:
    """Pick the hands whose deal no earlier one had, with help or without."""
    seen: dict[frozenset[Cards], HandRecord] = {}

    def see(hand: HandRecord) -> None:
        with suppress(FormatError):
            seen.setdefault(_cards_dealt(hand.code), hand)

    await map_with_pauses(see, sorted(hands, key=lambda hand: (hand.time, not hand.assisted)))
    return {*seen.values()}


async def _advantages(
    profile: Profile, hands: list[HandRecord], progress: Progress
) -> dict[str, int]:
    """Give what each hand's deal was worth, by `cache_key`. Each is worked out only once."""
    unreadable = NoticeKind.HISTORY_SET_ASIDE
    kept = Document(profile.storage, "advantages", _ADVANTAGES, unreadable, profile.tell)
    stored = kept.load()
    known = stored.thousandths if stored and stored.weights == FINGERPRINT else {}
    worth = {hand.cache_key: known[hand.cache_key] for hand in hands if hand.cache_key in known}
    missing = [hand for hand in hands if hand.cache_key not in worth]
    for done, hand in enumerate(missing, 1):
        with suppress(FormatError):
            worth[hand.cache_key] = round(1000 * deal_advantages(read_opening(hand.code))[0])
        if done % _SAVED_EVERY == 0 or done == len(missing):
            kept.save(_Advantages(FINGERPRINT, worth))
        progress(done / len(missing))
        await pause()
    return worth
