"""Which hands the rating rests on, and how good each one's deal was."""

from contextlib import suppress

from game.bots.expert.weights import FINGERPRINT
from game.ports import Work
from game.records.code import read_opening
from game.records.errors import FormatError
from game.records.history import RATED, Entry
from game.records.players import FRIENDS
from game.records.workings import Edges, read_edges, write_edges
from game.rules.pack import draw
from game.slices import Progress, unheard
from game.statistics.rating import Trial, edge_of, levels_of, trial
from game.storage.document import Document
from game.storage.ledger import Ledger
from game.storage.notices import Topic
from game.storage.profile import Profile

_SAVED_EVERY = 50


def weighing(profile: Profile, ledger: Ledger, progress: Progress = unheard) -> Work[list[Trial]]:
    """Take the latest unassisted hands against bots, forfeits too, but no cards seen before."""
    positions = ledger.index.latest(lambda s: not s.assisted and s.level != FRIENDS, RATED)
    entries = [*(yield from ledger.at(positions)).values(), *(profile.forfeits.load() or ())]
    entries = sorted(filter(levels_of, entries), key=lambda entry: entry.time)[-RATED:]
    codec = read_edges, write_edges
    kept = Document(profile.storage, "edges", codec, Topic.HISTORY_SET_ASIDE, profile.tell)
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
    trials: dict[int, Trial] = {}
    for entry in entries:
        if entry.key in edges:
            cards, edge = edges[entry.key]
            trials.setdefault(cards, trial(entry.place, levels_of(entry), edge / 1000))
    return [*trials.values()]


def _weighed(entry: Entry) -> list[int]:
    opening = read_opening(entry.code)
    return [draw(str(opening.deal.hands)) % 10**12, round(1000 * edge_of(opening))]
