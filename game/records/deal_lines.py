"""Finds a deal file's lines among whatever a chat or an email has put around them."""

import re
from dataclasses import dataclass, field

from game.records.errors import Cause, FormatError, at_line
from game.records.text import plain_lines
from game.records.vocabulary import (
    ENGLISH_LABELS,
    HEADER,
    LABELS,
    MARKERS,
    MOVE_WORDS,
    PLURALS,
    RANK_NAMES,
    any_of,
    meaning,
    unaccented,
)
from game.rules.options import CHOICES

VERSION = 2
"""Both versions are read alike, since people type the header that they know."""
_LONGEST_LABEL, _LONGEST_CARDS = 80, 1000
_GAME, _DEAL, _SEAT = meaning(HEADER, "game"), meaning(HEADER, "deal"), meaning(LABELS, "seat")
_HEADER = (
    rf"(?ai)(?:{_GAME}[ ,:-]{{1,3}}{_DEAL}|{_DEAL} (?:de |du )?{_GAME}) ?:? v?(\d{{1,6}})[*_`\".]*$"
)
_STAMP = (
    r"(?:\[[^\]]{0,20}\d[:h]\d\d[^\]]{0,20}\]|[\d/.-]{6,10},? \d\d?:\d\d[^:-]{0,8}-) [^:]{1,40}: ?"
)
"""The time and name that a chat puts before each message."""
_SEAT_LABEL = rf"(?ai)({_SEAT}) ?(?:n[o°.]{{1,2}} ?)?([0-9]{{1,2}})(?:[ (,–—-]+([^0-9].*?)\)?)?"
_MOVE = rf"(?ai)(?:^|[\s,;])(?:{_SEAT} ?)?(\d{{1,2}})(?: ?\([^():]{{0,40}}\))? ?:"
_CUTTER = r"(?<!\S)(?<!: )!([0-9])(?: ?:| (?=\S))"
"""A cut as the protocol writes it: `!2 7c 7d`."""
_OF_PLAY = (
    rf"(?i)[\d:*♣♦♥♠]|\b(?:{any_of(RANK_NAMES | PLURALS)}|{meaning(MARKERS, 'passes')})\b"
    rf"|\b{meaning(MOVE_WORDS, 'cuts')}[ .!]*$"
    r"|\s[tjqkardv]+[cdhs]?\.?$"
)
_SIGNATURE = rf"(?i){meaning(MARKERS, 'signature')}\b"


@dataclass
class Lines:
    """The parts of a file, each with its line number."""

    fields: dict[str, tuple[int, str]] = field(default_factory=dict)
    seats: dict[int, tuple[int, str]] = field(default_factory=dict)
    moves: list[tuple[int, str, str]] = field(default_factory=list)
    names: dict[str, str] = field(default_factory=dict)
    """The seat's number for each player's name, or the name itself if two players share it."""
    english: bool = True
    """Whether every label is."""

    def seat(self, text: str) -> int:
        """Read a seat's number; the file may count them from 0 or from 1."""
        if not re.fullmatch("[0-9]{1,2}", text) or int(text) not in self.seats:
            raise FormatError(Cause.UNKNOWN_SEAT, seat=text)
        return int(text) - min(self.seats)

    def seat_words(self, text: str) -> list[str]:
        """Split a list of seats, and turn each label or player's name into its number."""
        text = re.sub(rf"\([^()]*\)|\b{_SEAT}(?![a-z])", " ", text.lower())
        if self.names:
            text = re.sub(rf"\b{any_of(self.names)}\b", lambda name: self.names[name[0]], text)
        return re.findall(r"[^\s,;.–—-]+", text)


def is_pass(text: str) -> bool:
    return MARKERS.get(text.lower().strip(" ,;.!¡")) == "passes"


def has_header(text: str) -> bool:
    """Say whether the text is meant as a deal file: a header, with a seat somewhere after it."""
    plain, seat = _bare_lines(text), re.compile(_SEAT_LABEL)
    found = _header(plain)
    return found is not None and any(
        seat.match(line[:_LONGEST_LABEL]) for line in plain[found[0] :]
    )


def read_lines(text: str) -> Lines:
    plain = _bare_lines(text)
    header, version = _header(plain) or (1, 0)
    with at_line(header):
        if not 1 <= version <= VERSION:
            raise FormatError(Cause.NEWER if version else Cause.NOT_A_DEAL)
        lines = _body(plain, header)
        if len(lines.seats) not in CHOICES["players"]:
            raise FormatError(Cause.SEAT_COUNT, count=len(lines.seats))
        for seat in range(min(*lines.seats, 1), max(lines.seats)):
            if seat not in lines.seats:
                raise FormatError(Cause.MISSING_LINE, name=f"Seat {seat}")
        if "leader" not in lines.fields:
            raise FormatError(Cause.MISSING_LINE, name="Leader")
    return lines


def _bare_lines(text: str) -> list[str]:
    stamp = re.compile(f"^{_STAMP}")
    return [line and stamp.sub("", unaccented(line)).lstrip("> ") for line in plain_lines(text)]


def _header(plain: list[str]) -> tuple[int, int] | None:
    """Find the header's line and version: the game's own, or one alone, or the last of any."""
    header = re.compile(_HEADER)
    found = [(n, match) for n, line in enumerate(plain, 1) if (match := header.search(line))]
    alone = [(n, match) for n, match in found if not match.start()]
    own = [
        (n, match) for n, match in alone if re.fullmatch(r"(?i)president deal:? v?\d+", match[0])
    ]
    return next(((n, int(match[1])) for n, match in own or alone or found[::-1]), None)


def _body(plain: list[str], header: int) -> Lines:
    """Read to the end or a signature. Words of farewell may follow, but no more of the deal."""
    lines, fenced_off = Lines(), False
    farewell: tuple[int, str] | None = None
    for number, whole in enumerate(plain[header:], header + 1):
        if not (line := whole.partition("#")[0].strip(" `")):
            fenced_off |= "```" in whole and bool(lines.seats)
            continue
        if MARKERS.get(line.lower().rstrip(".")) == "end" or re.match(_SIGNATURE, line):
            break
        if not lines.seats and re.match(_HEADER, line):
            continue
        with at_line(number):
            known = _sort_line(lines, number, line)
        if not known:
            farewell = farewell or (number, line)
        if farewell and (known or not (fenced_off or _is_prose(line))):
            with at_line(farewell[0]):
                raise FormatError(Cause.UNKNOWN_LINE, text=farewell[1])
        fenced_off |= whole.endswith("```")
    return lines


def _is_prose(line: str) -> bool:
    """Tell words, or a rule drawn across the page, from what may be a move written wrongly."""
    wordy = re.search("(?i)[fgilmnuvwxyz][a-z]|[a-z][fgilmnuwxyz]|^[_=~–—-]{2,}$", line)
    return bool(wordy) and not re.search(_OF_PLAY, line)


def _bounded(name: str, cards: str) -> str:
    if len(cards) > _LONGEST_CARDS:
        raise FormatError(Cause.TOO_LONG, name=name, limit=_LONGEST_CARDS)
    return cards


def _sort_line(lines: Lines, number: int, line: str) -> bool:
    """File a line under its label or as moves, and say whether it is either."""
    name, colon, value = (part.strip() for part in line.partition(":"))
    key = LABELS.get(name.lower())
    key = key if colon or key == "moves" else None
    seat = re.fullmatch(_SEAT_LABEL, name) if colon and len(name) < _LONGEST_LABEL else None
    if (
        seat
        and int(seat[2]) in lines.seats
        and ("leader" in lines.fields or "moves" in lines.fields)
    ):
        seat = None
    if (key in lines.fields and key != "moves") or (seat and int(seat[2]) in lines.seats):
        raise FormatError(Cause.REPEATED_LINE, name=name)
    if key or seat:
        lines.english &= (seat[1] if seat else name).lower() in ENGLISH_LABELS
    if seat:
        lines.seats[int(seat[2])] = (number, _bounded(name, value))
        if player := (seat[3] or "").lower().strip():
            lines.names[player] = player if player in lines.names else seat[2]
        return True
    if key and key != "seat":
        lines.fields[key] = (number, value)
        if key != "moves":
            return True
        line = value
    elif colon and name.lower() in lines.names:
        line = f"{lines.names[name.lower()]}: {value}"
    before, *parts = re.split(_MOVE, re.sub(_CUTTER, r"\1: ! ", line))
    if before.strip():
        return False
    for mover, move in zip(parts[::2], parts[1::2], strict=True):
        lines.moves.append((number, mover, _bounded(f"{mover}:", move.strip(" ,;"))))
    return True
