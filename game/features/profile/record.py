"""The record, counted from the history alone, so that no merge can count anything twice."""

from contextlib import suppress
from dataclasses import replace

from game.features.daily.results import SHEET
from game.features.profile.workings import Record, Thread, read_record, write_record
from game.formats.errors import FormatError
from game.formats.facts import Facts, facts_on
from game.formats.hand_code import read_code
from game.formats.history import Days, HandRecord
from game.formats.index import PAGE
from game.match.faces import line_up
from game.match.players import FRIENDS, against
from game.ports import Work
from game.rules.match import ScoreSheet
from game.storage.document import Document
from game.storage.ledger import Ledger
from game.storage.notices import NoticeKind
from game.storage.profile import Profile
from game.tasks import Progress, unheard

_THREADS = 4
"""So many matches may be played by turns."""
_LONGEST_THREAD = 200


def counting(profile: Profile, ledger: Ledger, progress: Progress = unheard) -> Work[Record]:
    """Go on from the last count. Hands of the first release are replayed, which takes a while."""
    codec = read_record, write_record
    kept = Document(profile.storage, "record", codec, NoticeKind.HISTORY_SET_ASIDE, profile.tell)
    record = kept.load() or Record()
    counted = yield from ledger.at([record.hands - 1] if 0 < record.hands <= len(ledger) else [])
    if [entry.key for entry in counted.values()] != [record.last]:
        record = Record()
    start = record.hands
    for number in range(start // PAGE, len(ledger.index.ends)):
        before = record.hands
        for position, entry in enumerate((yield from ledger.page(number)), number * PAGE):
            if position >= record.hands:
                _count(record, entry)
                record.hands, record.last = position + 1, entry.key
                progress((record.hands - start) / max(len(ledger) - start, 1))
                yield None
        if ledger.is_whole and record.hands > before:
            kept.save(record)
    return _closed(record, profile.days.load() or {})


def _count(record: Record, entry: HandRecord) -> None:
    record.crowns += entry.place == 0
    facts = entry.facts or _pieced_together(record, entry)
    if facts is None or not facts.order:
        return
    _count_match(record, facts)
    for seat, other in enumerate(facts.others if entry.facts or entry.level != FRIENDS else (), 1):
        scores = record.rivals if other.level else record.friends
        _score(scores, other.name, facts.order.index(0), facts.order.index(seat))
    if facts.challenger:
        _score(record.friends, facts.challenger[0], entry.place, facts.challenger[1])


def _score(scores: dict[str, list[int]], name: str, mine: int, theirs: int) -> None:
    if name and mine != theirs:
        scores.setdefault(name, [0, 0])[mine > theirs] += 1


def _count_match(record: Record, facts: Facts) -> None:
    record.reign = max(record.reign, facts.reign)
    record.matches += facts.won is not None
    record.wins += bool(facts.won)
    record.comeback = max(record.comeback, facts.behind)


def _pieced_together(record: Record, entry: HandRecord) -> Facts | None:
    """Join the hand to the match whose titles it has. Whether that ends here is not yet known."""
    with suppress(FormatError):
        if (hand := read_code(entry.code)).turn is not None:
            return None
        sheet = ScoreSheet(hand.deal.rules)
        for at, (level, old) in reversed([*enumerate(record.threads)]):
            is_next = (level, old.rules, old.next_titles()) == (
                entry.level,
                sheet.rules,
                hand.deal.titles,
            )
            if is_next and (hand.deal.titles or not old.winners()):
                sheet = replace(
                    old, results=record.threads.pop(at).sheet.results[-_LONGEST_THREAD:]
                )
                break
        record.threads.append(Thread(entry.level, sheet := sheet.after(hand.table.finished)))
        if len(record.threads) > _THREADS:
            _end(record, record.threads.pop(0).sheet)
        return _facts(sheet, entry.cast)._replace(won=None, behind=0)
    return None


def _facts(sheet: ScoreSheet, faces: tuple[int, ...] = ()) -> Facts:
    return facts_on(sheet, 0, against(["bot"] * (sheet.rules.players - 1)), faces or line_up(0))


def _end(record: Record, sheet: ScoreSheet) -> None:
    """Count a match if its last hand, and no earlier one, ended it."""
    if sheet.winners() and not replace(sheet, results=sheet.results[:-1]).winners():
        _count_match(record, _facts(sheet))


def _closed(record: Record, days: Days) -> Record:
    shown = replace(record, threads=[])
    for thread in record.threads:
        _end(shown, thread.sheet)
    for day in days.values():
        _end(shown, replace(SHEET, results=day.results))
    return shown
