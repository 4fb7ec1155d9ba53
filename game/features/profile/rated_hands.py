"""Which hands the rating rests on, and how good each one's deal was."""

from contextlib import suppress

from game.bots.expert.weights import FINGERPRINT
from game.features.profile.rating import RatedHand, edge_of, levels_of, trial
from game.features.profile.workings import Edges, read_edges, write_edges
from game.formats.errors import FormatError
from game.formats.hand_code import read_opening
from game.formats.history import RATED, HandRecord
from game.match.players import FRIENDS
from game.ports import Work
from game.rules.pack import draw
from game.storage.document import Document
from game.storage.ledger import Ledger
from game.storage.notices import NoticeKind
from game.storage.profile import Profile
from game.tasks import Progress, unheard

_SAVED_EVERY = 50


def weighing(
    profile: Profile, ledger: Ledger, progress: Progress = unheard
) -> Work[list[RatedHand]]:
    """Take the latest unassisted hands against bots, forfeits too, but no cards seen before."""
    positions = ledger.index.latest(lambda s: not s.assisted and s.level != FRIENDS, RATED)
    entries = [*(yield from ledger.at(positions)).values(), *(profile.forfeits.load() or ())]
    entries = sorted(filter(levels_of, entries), key=lambda entry: entry.time)[-RATED:]
    codec = read_edges, write_edges
    kept = Document(profile.storage, "edges", codec, NoticeKind.HISTORY_SET_ASIDE, profile.tell)
    stored = kept.load()
    known = stored.hands if stored and stored.weights == FINGERPRINT else {}
    edges = {entry.key: known[entry.key] for entry in entries if entry.key in known}
    missing = [entry for entry in entries if entry.key not in edges]
    for done, entry in enumerate(missing, 1):
        with suppress(FormatError):
            edges[entry.key] = _weighed(entry)
        if done % _SAVED_EVERY == 0 or done == len(missing):
            kept.save(Edges(FINGERPRINT, edges))
        progress(done / len(missing))
        yield None
    trials: dict[int, RatedHand] = {}
    for entry in entries:
        if entry.key in edges:
            cards, edge = edges[entry.key]
            trials.setdefault(cards, trial(entry.place, levels_of(entry), edge / 1000))
    return [*trials.values()]


def _weighed(entry: HandRecord) -> list[int]:
    opening = read_opening(entry.code)
    return [draw(str(opening.deal.hands)) % 10**12, round(1000 * edge_of(opening))]
