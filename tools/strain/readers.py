"""Each reader of outside input, with sound samples to start from. Only its own error may escape."""

import io
import json
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from game.bots.levels import LEVELS
from game.cli import bot, referee
from game.cli.lines import answer_lines
from game.features.career import stars
from game.features.profile import workings
from game.features.room import messages
from game.formats import backup, deal_file, history, index, pasted, settings
from game.formats import challenge_code as challenge
from game.formats import hand_code as code
from game.formats import update as wire
from game.formats.errors import FormatError
from game.formats.text import decoded
from game.match import state as save
from tools.bootstrap import ROOT
from tools.strain.faults import require

_FIXTURES = ROOT / "tests" / "fixtures"
_EXAMPLES = sorted((ROOT / "docs" / "examples").glob("*.txt"))
_REQUESTS = (
    b'{"rules": {"equal": "skips"}, "hands": ["355", "466", "77K", "9*"], "leader": 0,'
    b' "moves": ["55", "pass"]}',
    b'{"rules": {}, "seat": 1, "dealt": [14, 14, 13, 13], "hand": "34466789TJKA2*",'
    b' "titles": [1, 0, 3, 2], "gave": "35", "got": "2*", "leader": 0, "moves": ["55"]}',
    b'{"seat": 0, "dealt": [3, 3, 3], "hand": "3457K", "titles": [0, 1, 2], "leader": 2,'
    b' "give": 2}',
    b'{"suits": true, "rules": {"wild": "jokers", "runs": "above", "cut_in": true}, "leader": 0,'
    b' "hands": ["4c 5c * 7c 3d", "9d", "7d 7h 7s Kh"],'
    b' "moves": ["4c-5c-*", "pass", "pass", "7c", "!2 7d 7h 7s"]}',
)


def _save(data: bytes) -> None:
    found = save.read_save(data.decode(errors="replace"), LEVELS)
    require(save.read_save(save.write_save(found), LEVELS) == found, "a save changed")


def _stored(data: bytes) -> None:
    text = data.decode(errors="replace")
    with suppress(FormatError):
        page = history.read_page(text)
        require(history.read_page(history.write_page(page)) == page, "a history page changed")
    for reader in (index.read_index, stars.read_stars, workings.read_record, workings.read_edges):
        with suppress(FormatError):
            reader(text)
    found = settings.read_settings(text, LEVELS)
    again = settings.read_settings(settings.write_settings(found), LEVELS)
    require(again.rules == found.rules, "the rules of the settings changed")


def _link(data: bytes) -> None:
    text = data.decode(errors="replace")
    pasted.read_query(text)
    with suppress(FormatError):
        pasted.read_pasted(text)
    # Chance would never get past the checksum, so the body is also tried with a true one.
    if text.isascii() and text.isalnum() and len(text) < 1000:
        hand = code.read_code(code.sealed(text[3:-4], version=1 + text.startswith("2")))
        require(code.read_code(code.write_code(hand)) == hand, "a hand changed in its code")


def _challenge(data: bytes) -> None:
    text = data.decode(errors="replace")
    with suppress(FormatError):
        challenge.read_challenge((pasted.pasted_link(text) or {}).get("challenge", text))
    if text.isascii() and text.isalnum() and len(text) < 1000:
        found = challenge.read_challenge(code.sealed(text[3:-4], code.CHALLENGE))
        again = challenge.read_challenge(challenge.write_challenge(found))
        kept = save.read_save(save.write_save(again.begin()), LEVELS)
        require(kept.hand == found.begin().hand, "a challenge changed its deal")


def _deal_file(data: bytes) -> None:
    hand = deal_file.read_deal_file(decoded(data))
    require(deal_file.read_deal_file(deal_file.write_deal_file(hand)) == hand, "a deal changed")


def _protocol(data: bytes) -> None:
    for answer in (referee.answer, partial(bot.answer, "casual"), partial(bot.answer, "expert")):
        answer_lines(answer, io.BytesIO(data), io.StringIO())


def _room_message(data: bytes) -> None:
    text = data.decode(errors="replace")
    messages.version_of(text)
    with suppress(FormatError):
        note = messages.read_note(text)
        require(messages.read_note(messages.write_note(note)) == note, "a note changed")
    with suppress(FormatError):
        update = wire.read_update(text)
        require(wire.read_update(wire.write_update(update)).view == update.view, "a view changed")
    messages.read_snapshot(text)


def _fixtures(pattern: str) -> list[bytes]:
    return [path.read_bytes().strip() for path in sorted(_FIXTURES.glob(pattern))]


def _links(pattern: str) -> list[bytes]:
    lines = (line for fixture in _fixtures(pattern) for line in fixture.splitlines())
    return [part for link in lines for part in (link, link.split(b"=")[-1])]


_STORED = [
    text.encode()
    for browser in _fixtures("browser-*")
    for store in json.loads(browser).values()
    for text in store.values()
]
READERS: dict[str, tuple[Callable[[bytes], object], list[bytes]]] = {
    "save": (_save, _fixtures("match-*")),
    "backup": (lambda data: backup.read_backup(data, LEVELS), _fixtures("backup-*")),
    "settings-and-history": (
        _stored,
        [*_fixtures("settings-*"), *_fixtures("history-*"), *_STORED],
    ),
    "link": (_link, _links("link-*")),
    "challenge": (_challenge, _links("challenge-*")),
    "deal-file": (_deal_file, _fixtures("deal-*") + [path.read_bytes() for path in _EXAMPLES]),
    "room-message": (_room_message, [*_fixtures("room-[ns]*"), *_fixtures("update-*")]),
    "protocol": (_protocol, list(_REQUESTS)),
}


def read(name: str, data: bytes) -> None:
    with suppress(FormatError):
        READERS[name][0](data)
