"""What the record and the rating have worked out so far, to spare doing it again."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from game.formats import fields
from game.match.faces import CAST
from game.rules.match import ScoreSheet

VERSION = 1
_COUNTS = ("hands", "crowns", "reign", "matches", "wins", "comeback")


class Thread(NamedTuple):
    """Hands that the first release stored, pieced together as a match."""

    level: str
    sheet: ScoreSheet


@dataclass
class Record:
    hands: int = 0
    last: str = ""
    """Names the last of those, by which a history that has gained older hands is known."""
    crowns: int = 0
    reign: int = 0
    matches: int = 0
    wins: int = 0
    comeback: int = 0
    rivals: dict[str, list[int]] = field(default_factory=dict)
    """By face, the hands in which the player finished ahead, and behind."""
    friends: dict[str, list[int]] = field(default_factory=dict)
    threads: list[Thread] = field(default_factory=list)
    """Those that a later hand may go on with, the latest last."""


def write_record(record: Record) -> str:
    threads = [
        {
            "level": level,
            "rules": sheet.rules.changes(),
            "length": fields.write_length(sheet.length),
            "results": [*map(fields.write_seats, sheet.results)],
        }
        for level, sheet in record.threads
    ]
    return fields.write_document(VERSION, vars(record) | {"threads": threads})


def read_record(text: str) -> Record:
    document = fields.read_document(text, VERSION)
    record = Record(last=fields.field(document, "last", str))
    for name in _COUNTS:
        setattr(record, name, fields.one_of(fields.field(document, name, int), range(10**9), name))
    record.rivals, record.friends = _pairs(document, "rivals"), _pairs(document, "friends")
    fields.require(record.rivals.keys() <= set(CAST), "rivals")
    for thread in fields.list_of(document, "threads", dict):
        record.threads.append(Thread(fields.field(thread, "level", str), fields.read_sheet(thread)))
    return record


class Edges(NamedTuple):
    weights: str
    """The fingerprint of those that judged the deals."""
    hands: dict[str, list[int]]
    """For each hand, a number that names its cards, and its edge in thousandths."""


def write_edges(edges: Edges) -> str:
    return fields.write_document(VERSION, edges._asdict())


def read_edges(text: str) -> Edges:
    document = fields.read_document(text, VERSION)
    edges = Edges(fields.field(document, "weights", str), _pairs(document, "hands"))
    fields.require(all(abs(edge) <= 1000 for _, edge in edges.hands.values()), "hands")
    return edges


def _pairs(document: dict[str, Any], name: str) -> dict[str, list[int]]:
    pairs = fields.field(document, name, dict)
    fields.require(all(len(fields.list_of(pairs, key, int)) == 2 for key in pairs), name)
    return pairs
