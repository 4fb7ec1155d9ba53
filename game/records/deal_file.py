"""Deal files: a hand, or a position in one, as text that a person can type (docs/formats.md)."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from itertools import pairwise
from textwrap import wrap

from game.records.code import short_hand
from game.records.errors import Cause, FormatError
from game.records.fields import one_of
from game.records.spelling import read_cards, resolve
from game.records.text import plain_lines, within
from game.rules.cards import Cards, in_order, without
from game.rules.deal import Deal
from game.rules.errors import IllegalMoveError, Objection
from game.rules.events import Gave, TrickEnded
from game.rules.hand import Hand
from game.rules.options import CHOICES, CLASSIC, PRESETS, Rules, preset_of
from game.rules.pack import pack
from game.rules.titles import Titles, titles_from

VERSION = 1
LARGEST = 100_000
_HEADER = re.compile(r"president deal:? v?(\d{1,6})", re.IGNORECASE)
_MOVE = re.compile(r"(?:^|[\s,;])(\d{1,2}) ?:")
_PASS = re.compile(r"[\s,;.]*pass?[eo]?[\s,;.]*", re.IGNORECASE)
_TRUTH = {"yes": "true", "on": "true", "no": "false", "off": "false"}


def write_deal_file(hand: Hand) -> str:
    deal = hand.deal
    lines = [f"President deal {VERSION}", f"Rules: {_rules_text(deal.rules)}"]
    lines += [f"Seat {seat}: {' '.join(cards[::-1])}" for seat, cards in enumerate(deal.hands)]
    if deal.titles:
        lines.append(f"Titles: {' '.join(map(str, titles_from(deal.titles)))}")
    lines.append(f"Leader: {deal.leader}")
    steps, trick = hand.timeline(), []
    lines += ["Moves:"] * bool(hand.moves)
    for (before, _), (after, events) in pairwise(steps):
        trick.append(f"{before.turn}:_{'_'.join(after.moves[-1]) or 'pass'}")
        exchanged = isinstance(events[-1], Gave) and not after.gift
        if exchanged or isinstance(events[-1], TrickEnded) or after is steps[-1][0]:
            # Lines stay short enough for an email to quote them without breaking any.
            lines += [
                line.replace("_", " ")
                for line in wrap("  ".join(trick), 68, subsequent_indent="  ")
            ]
            trick = []
    return "\n".join(lines) + "\n"


def _rules_text(rules: Rules) -> str:
    changes = replace(rules, players=CLASSIC.players).changes()
    return preset_of(rules) or " ".join(f"{k}={str(v).lower()}" for k, v in changes.items())


@dataclass
class _Lines:
    """The parts of a file, each with its line number."""

    header: int
    fields: dict[str, tuple[int, str]] = field(default_factory=dict)
    seats: dict[int, tuple[int, str]] = field(default_factory=dict)
    moves: list[tuple[int, str, str]] = field(default_factory=list)

    def seat(self, text: str) -> int:
        """Read a seat's number; the file may count them from 0 or from 1."""
        if not re.fullmatch("[0-9]{1,2}", text) or int(text) not in self.seats:
            raise FormatError(Cause.UNKNOWN_SEAT, seat=text)
        return int(text) - min(self.seats)


@contextmanager
def _at(line: int) -> Iterator[None]:
    try:
        yield
    except FormatError as error:
        error.line = error.line or line
        raise


def has_header(text: str) -> bool:
    return any(map(_HEADER.fullmatch, plain_lines(text)))


def read_deal_file(text: str) -> Hand:
    """Raises FormatError, with the line at fault, and nothing else."""
    within(len(text), LARGEST)
    lines = _split(plain_lines(text))
    with _at(lines.header):
        first = min(lines.seats, default=0)
        if len(lines.seats) not in CHOICES["players"]:
            raise FormatError(Cause.SEAT_COUNT, count=len(lines.seats))
        for seat in range(min(first, 1), max(lines.seats)):
            if seat not in lines.seats:
                raise FormatError(Cause.MISSING_LINE, name=f"Seat {seat}")
        if "leader" not in lines.fields:
            raise FormatError(Cause.MISSING_LINE, name="Leader")
    rules = _rules(lines)
    with _at(lines.fields["leader"][0]):
        leader = lines.seat(lines.fields["leader"][1].lower().removeprefix("seat").strip(" ."))
    deal = Deal(rules, _hands(lines, rules), leader, _titles(lines))
    if (short := short_hand(deal)) is not None:
        with _at(lines.seats[short + first][0]):
            raise FormatError(Cause.TOO_FEW_CARDS)
    return _played(Hand.start(deal), lines)


def _split(plain: list[str]) -> _Lines:
    """Skip whatever stands above the header, and whatever follows `End` or an email's signature."""
    headers = (_HEADER.fullmatch(line) for line in plain)
    header, version = next(((n, int(m[1])) for n, m in enumerate(headers, 1) if m), (0, 0))
    if version != VERSION:
        with _at(header or 1):
            raise FormatError(Cause.NEWER if version else Cause.NOT_A_DEAL)
    lines = _Lines(header)
    for number, whole in enumerate(plain[header:], header + 1):
        line = whole.partition("#")[0].strip()
        if line.lower() in ("end", "--"):
            break
        with _at(number):
            _sort_line(lines, number, line)
    return lines


def _sort_line(lines: _Lines, number: int, line: str) -> None:
    name, colon, value = (part.strip() for part in line.partition(":"))
    key, seat = name.lower(), re.fullmatch(r"seat ?([0-9]{1,2})", name.lower())
    if colon and (key in lines.fields or (seat and int(seat[1]) in lines.seats)):
        raise FormatError(Cause.REPEATED_LINE, name=name)
    if colon and seat:
        lines.seats[int(seat[1])] = (number, value)
    elif colon and key in ("rules", "titles", "leader"):
        lines.fields[key] = (number, value)
    else:
        before, *parts = _MOVE.split(value if key in ("moves", "exchange") else line)
        if before.strip():
            raise FormatError(Cause.UNKNOWN_LINE, text=line)
        lines.moves += [(number, *pair) for pair in zip(parts[::2], parts[1::2], strict=True)]


def _rules(lines: _Lines) -> Rules:
    number, text = lines.fields.get("rules", (0, ""))
    rules, changes = CLASSIC, {}
    with _at(number):
        for word in re.findall(r"[^\s,;]+", re.sub(" ?= ?", "=", text.lower())):
            name, equals, value = word.partition("=")
            if word in PRESETS:
                rules = PRESETS[word]
            elif name not in CHOICES:
                raise FormatError(Cause.UNKNOWN_RULE, name=name)
            else:
                values = {str(choice).lower(): choice for choice in CHOICES[name]}
                value = value if value in values else _TRUTH.get(value, value) if equals else "true"
                changes[name] = values[one_of(value, values, name)]
        if changes.setdefault("players", len(lines.seats)) != len(lines.seats):
            raise FormatError(Cause.UNKNOWN_VALUE, name="players", value=changes["players"])
    return rules.with_changes(changes)


def _hands(lines: _Lines, rules: Rules) -> tuple[Cards, ...]:
    """Give out the cards that have a suit first, so that the rest can take what is left."""
    left, named, ranks = pack(rules), [], []
    for _, (number, text) in sorted(lines.seats.items()):
        with _at(number):
            cards = read_cards(text, rules)
            for card in cards:
                if not any(known.startswith(card) for known in pack(rules)):
                    raise FormatError(Cause.NOT_IN_PACK, card=card)
                if len(card) == 2 and card not in left:
                    raise FormatError(Cause.CARD_TWICE, card=card)
                left = without(left, (card,))
        named.append([card for card in cards if len(card) == 2])
        ranks.append((number, [card for card in cards if len(card) == 1]))
    for held, (number, wanted) in zip(named, ranks, strict=True):
        for rank in wanted:
            if (taken := resolve([rank], left)) is None:
                with _at(number):
                    raise FormatError(Cause.RANK_EXHAUSTED, card=rank)
            held.extend(taken)
            left = without(left, taken)
    return tuple(map(in_order, named))


def _titles(lines: _Lines) -> Titles | None:
    number, text = lines.fields.get("titles", (0, ""))
    if text.lower() in ("", "none"):
        return None
    with _at(number):
        order = tuple(lines.seat(word) for word in re.findall(r"[^\s,;.]+", text))
        if sorted(order) != list(range(len(lines.seats))):
            raise FormatError(Cause.BAD_TITLES)
    return titles_from(order)


def _played(hand: Hand, lines: _Lines) -> Hand:
    # People write an exchange pair by pair, or forced gifts first: either order will do.
    due = [str(gift.seat + min(lines.seats)) for gift in hand.gifts]
    gifts, plays = lines.moves[: len(due)], lines.moves[len(due) :]
    if sorted(seat for _, seat, _ in gifts) == sorted(due):
        gifts.sort(key=lambda move: due.index(move[1]))
    for number, seat, text in gifts + plays:
        with _at(number):
            hand = _moved(hand, lines, seat, text)
    return hand


def _moved(hand: Hand, lines: _Lines, seat: str, text: str) -> Hand:
    move = f"{seat}: {text.strip(' ,;')}"
    if hand.turn is not None and lines.seat(seat) != hand.turn:
        raise FormatError(Cause.OUT_OF_TURN, move=move, seat=hand.turn + min(lines.seats))
    passes = _PASS.fullmatch(text)
    written = [] if passes else read_cards(text, hand.deal.rules)
    if not written and not passes:
        raise FormatError(Cause.UNKNOWN_LINE, text=move)
    try:
        cards = resolve(written, hand.hands[hand.turn]) if hand.turn is not None else ()
        if cards is None:
            raise IllegalMoveError(Objection.NOT_HELD)
        return hand.apply(cards)[0]
    except IllegalMoveError as error:
        raise FormatError(Cause.ILLEGAL_MOVE, move=move, objection=error.objection.name) from None
