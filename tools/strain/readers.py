"""Each reader of outside input, with sound samples to start from. Only its own error may escape."""

import io
import json
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from game.cli import bot, referee
from game.cli.lines import answer_lines
from game.features import load_features
from game.features.history import match_log
from game.features.profile import rated_hands, record
from game.features.room import messages
from game.features.room import stored as room
from game.formats import backup, deal_file, hand_record, pasted, settings
from game.formats import challenge_code as challenge
from game.formats import hand_code as code
from game.formats.codec import Format
from game.formats.errors import FormatError
from game.formats.match import MATCH
from game.formats.text import decoded
from game.formats.update import UPDATE
from game.match.faces import FACES
from game.storage import archive, transfer
from game.storage.forfeits import FORFEITS
from game.storage.parts import Mergeable
from game.storage.profile import OWN_IDS
from game.tasks import finish
from tools.bootstrap import ROOT
from tools.strain.faults import FaultError, require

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
    b'{"suits": true, "rules": {"packs": 2, "pack": 32, "cut_in": true}, "leader": 0,'
    b' "hands": ["7h 7h 8c", "9d", "7c 7c Kh", "7d 7s", "Ks", "Ks"], "opening": "7h",'
    b' "moves": ["7h 7h", "!3 7d 7s"]}',
)
_MERGED: list[Mergeable[Any]] = [
    OWN_IDS,
    FORFEITS,
    *(one for part in load_features() for one in part.documents),
]
_DOCUMENTS = {one.key: one.format for one in _MERGED}
_STORED_FORMATS = [
    *_DOCUMENTS.values(),
    *(
        value
        for module in (
            settings,
            hand_record,
            archive,
            transfer,
            record,
            rated_hands,
            match_log,
            room,
        )
        for value in vars(module).values()
        if isinstance(value, Format) and value is not MATCH
    ),
]


def _read_and_write(kind: Format[Any], data: bytes) -> None:
    """Read a document. If that works, it must survive being written and read again."""
    try:
        found = kind.read(data.decode(errors="replace"))
    except FormatError:
        return
    try:
        require(kind.read(text := kind.write(found)) == found, f"it changed: {text}")
    except FormatError as error:
        raise FaultError(f"what was written cannot be read: {text}") from error


def _stored(data: bytes) -> None:
    for kind in _STORED_FORMATS:
        _read_and_write(kind, data)


def _with_a_true_checksum(text: str, label: str = "") -> str:
    """Mend the length and checksum of a code, which chance never would, and keep its version."""
    signed = ("2" if text.startswith("2") else "1") + code.sealed(text[3:-4])[1:-4]
    return signed + code._check(label + signed)


def _link(data: bytes) -> None:
    text = data.decode(errors="replace")
    pasted.read_query(text)
    with suppress(FormatError):
        pasted.read_pasted(text)
    if text.isascii() and text.isalnum() and len(text) < 1000:
        hand = code.read_code(_with_a_true_checksum(text))
        require(code.read_code(code.write_code(hand)) == hand, "a hand changed in its code")


def _challenge(data: bytes) -> None:
    text = data.decode(errors="replace")
    with suppress(FormatError):
        challenge.read_challenge((pasted.pasted_link(text) or {}).get("challenge", text))
    if text.isascii() and text.isalnum() and len(text) < 1000:
        found = challenge.read_challenge(_with_a_true_checksum(text, code.CHALLENGE))
        again = challenge.read_challenge(challenge.write_challenge(found))
        kept = MATCH.read(MATCH.write(again.begin(FACES[0])))
        require(kept.hand == found.begin(FACES[0]).hand, "a challenge changed its deal")


def _deal_file(data: bytes) -> None:
    hand = deal_file.read_deal_file(decoded(data))
    require(deal_file.read_deal_file(deal_file.write_deal_file(hand)) == hand, "a deal changed")


def _protocol(data: bytes) -> None:
    for answer in (referee.answer, partial(bot.answer, "casual"), partial(bot.answer, "expert")):
        answer_lines(answer, io.BytesIO(data), io.StringIO())


def _room_message(data: bytes) -> None:
    text = data.decode(errors="replace")
    with suppress(FormatError):
        if message := messages.read_message(text):
            again = messages.read_message(messages.write_message(message))
            require(again == message, "a message changed")
    with suppress(FormatError):
        update = UPDATE.read(text)
        require(UPDATE.read(UPDATE.write(update)).view == update.view, "a view changed")
    with suppress(FormatError):
        messages.SNAPSHOT.read(text)
    messages.read_snapshot(text, text, "a")


def _fixtures(pattern: str) -> list[bytes]:
    return [path.read_bytes().strip() for path in sorted(_FIXTURES.glob(pattern))]


def _links(pattern: str) -> list[bytes]:
    lines = (line for fixture in _fixtures(pattern) for line in fixture.splitlines())
    return [part for link in lines for part in (link, link.split(b"=")[-1])]


_STORED = [
    *(
        text.encode()
        for browser in _fixtures("browser-*")
        for store in json.loads(browser).values()
        for text in store.values()
    ),
    *(
        sample
        for name in (
            "settings",
            "history",
            "daily",
            "learning",
            "mistakes",
            "reviews",
            "room-[hv]*",
        )
        for sample in _fixtures(f"{name}-*")
    ),
]
READERS: dict[str, tuple[Callable[[bytes], object], list[bytes]]] = {
    "match": (partial(_read_and_write, MATCH), _fixtures("match-*")),
    "backup": (lambda data: finish(backup.read_backup(data, _DOCUMENTS)), _fixtures("backup-*")),
    "stored": (_stored, _STORED),
    "link": (_link, _links("link-*")),
    "challenge": (_challenge, _links("challenge-*")),
    "deal-file": (_deal_file, _fixtures("deal-*") + [path.read_bytes() for path in _EXAMPLES]),
    "room-message": (_room_message, [*_fixtures("room-[mns]*"), *_fixtures("update-*")]),
    "protocol": (_protocol, list(_REQUESTS)),
}


def read(name: str, data: bytes) -> None:
    with suppress(FormatError):
        READERS[name][0](data)
