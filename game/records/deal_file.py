"""Deal files: a hand, or a position in one, as text that a person can type (docs/deal-files.md).

Where the cards can be read in several ways, each way is played out. One must be left at the end.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from itertools import pairwise
from textwrap import wrap
from typing import NamedTuple, TypeVar

from game.records import first_release
from game.records.code import short_hand
from game.records.deal_lines import VERSION, Lines, is_pass, read_lines
from game.records.errors import Cause, FormatError, at_line
from game.records.meant_play import cut_written, meant_play
from game.records.move_marks import marks_of
from game.records.notation import Notation, notations
from game.records.rules_line import read_rules_line, write_rules_line
from game.records.spelling import resolve, shown
from game.records.text import refuse_beyond
from game.records.vocabulary import MARKERS
from game.rules.cards import Cards, in_order, without
from game.rules.deal import Deal, seating
from game.rules.errors import IllegalMoveError, Objection
from game.rules.events import Gave, TrickEnded
from game.rules.hand import Hand
from game.rules.match import Match
from game.rules.options import Rules
from game.rules.pack import pack
from game.rules.play import Cut, Play, Run
from game.rules.titles import titles_from

T = TypeVar("T")
LARGEST = 100_000
_MOST_READINGS = 64


def write_deal_file(hand: Hand) -> str:
    deal = hand.deal
    version = 1 if first_release.knows_deal(deal) else VERSION
    lines = [f"President deal {version}", f"Rules: {write_rules_line(deal.rules)}"]
    lines += [f"Seat {seat}: {' '.join(cards[::-1])}" for seat, cards in enumerate(deal.hands)]
    if deal.titles:
        lines.append(f"Titles: {' '.join(map(str, titles_from(deal.titles)))}")
    if deal.circle or _circle_by_titles(deal):
        lines.append(f"Order: {' '.join(map(str, deal.circle)) or 'none'}")
    lines.append(f"Leader: {deal.leader}")
    steps, trick = hand.timeline(), []
    lines += ["Moves:"] * bool(hand.moves)
    for (before, _), (after, events) in pairwise(steps):
        move = after.moves[-1]
        trick.append(f"{before.mover(move)}: {_move_text(move)}".replace(" ", "_"))
        exchanged = isinstance(events[-1], Gave) and not after.gift
        if exchanged or isinstance(events[-1], TrickEnded) or after is steps[-1][0]:
            # Lines stay short enough for an email to quote them without breaking any.
            lines += [
                line.replace("_", " ")
                for line in wrap(
                    "  ".join(trick), 68, subsequent_indent="  ", break_on_hyphens=False
                )
            ]
            trick = []
    return "\n".join(lines) + "\n"


def _move_text(move: Play) -> str:
    cards = ("-" if isinstance(move, Run) else " ").join(move)
    return f"cut {cards}" if isinstance(move, Cut) else cards or "pass"


def _circle_by_titles(deal: Deal) -> tuple[int, ...]:
    """Give the order of play that the rules make of the titles, if they change the seats."""
    return seating(Match(deal.rules).after(titles_from(deal.titles))) if deal.titles else ()


class _Reading(NamedTuple):
    notation: Notation
    hand: Hand
    read: tuple[tuple[int, str, Cards], ...]
    """Each word so far: its line, its text, and the cards that it was taken for."""


def read_deal_file(text: str) -> Hand:
    """Raises FormatError, with the line at fault, and nothing else."""
    refuse_beyond(len(text), LARGEST)
    lines = read_lines(text)
    number, named = lines.fields.get("rules", (0, ""))
    with at_line(number):
        rules = read_rules_line(named, len(lines.seats))
    number, name = lines.fields["leader"]
    with at_line(number):
        leader = lines.seat(" ".join(lines.seat_words(name)))
    places = _seat_list(lines, "titles", Cause.BAD_TITLES)
    blank = Deal(rules, (), leader, titles_from(places) or None)
    circle = _seat_list(lines, "order", Cause.BAD_ORDER)
    blank = replace(blank, circle=circle if "order" in lines.fields else _circle_by_titles(blank))
    readings = _sound(
        partial(_dealt, lines, blank, notation, words)
        for notation in notations(lines, rules)
        for words in notation.hands(lines)
    )
    for number, seat, move in _in_turn(readings[0].hand, lines):
        with at_line(number):
            readings = _sound(
                partial(_moved, reading, lines, (number, seat, move), cards)
                for reading in readings
                for cards in _meanings(reading.notation, seat, move)
            )
        if len(readings) > _MOST_READINGS:
            break
    return _only(readings)


def _sound(attempts: Iterable[Callable[[], T]]) -> list[T]:
    """Keep the attempts that succeed. If none does, the first and likeliest says why."""
    kept, errors = [], []
    for attempt in attempts:
        try:
            kept.append(attempt())
        except FormatError as error:
            errors.append(error)
    if not kept:
        raise errors[0]
    return kept


def _only(readings: list[_Reading]) -> Hand:
    first, *others = readings
    for other in others:
        if other.hand != first.hand or len(readings) > _MOST_READINGS:
            for (number, text, one), (*_, two) in zip(first.read, other.read, strict=True):
                if one != two:
                    with at_line(number):
                        raise FormatError(
                            Cause.TWO_READINGS, text=text, one=shown(one), other=shown(two)
                        )
    return first.hand


def _dealt(
    lines: Lines, blank: Deal, notation: Notation, words: list[list[tuple[str, Cards]]]
) -> _Reading:
    numbers = [number for _, (number, _text) in sorted(lines.seats.items())]
    written = tuple(tuple(card for _, cards in line for card in cards) for line in words)
    deal = replace(blank, hands=_hands(numbers, blank.rules, written))
    if (short := short_hand(deal)) is not None:
        with at_line(numbers[short]):
            raise FormatError(Cause.TOO_FEW_CARDS)
    read = tuple((n, *word) for n, line in zip(numbers, words, strict=True) for word in line)
    return _Reading(notation, Hand.start(deal), read)


def _hands(numbers: list[int], rules: Rules, written: tuple[Cards, ...]) -> tuple[Cards, ...]:
    """Give out the cards that have a suit first, so that the rest can take what is left."""
    left, named, ranks = pack(rules), [], []
    for number, cards in zip(numbers, written, strict=True):
        with at_line(number):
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
            if any(card[0] == rank and card in rules.shapes.apart for card in left):
                with at_line(number):
                    raise FormatError(
                        Cause.NEEDS_SUIT, card=shown((rank,)), like=shown((rank + "s",))
                    )
            if (taken := resolve((rank,), left)) is None:
                with at_line(number):
                    raise FormatError(Cause.RANK_EXHAUSTED, card=rank)
            held.extend(taken)
            left = without(left, taken)
    return tuple(map(in_order, named))


def _seat_list(lines: Lines, label: str, fault: Cause) -> tuple[int, ...]:
    """Read a line that lists every seat once, if it is there."""
    number, text = lines.fields.get(label, (0, ""))
    if not text or MARKERS.get(text.lower()) == "none":
        return ()
    with at_line(number):
        seats = tuple(lines.seat(word) for word in lines.seat_words(text))
        if sorted(seats) != list(range(len(lines.seats))):
            raise FormatError(fault)
    return seats


def _in_turn(hand: Hand, lines: Lines) -> list[tuple[int, str, str]]:
    # People write an exchange pair by pair, or forced gifts first: either order will do.
    due = [str(gift.seat + min(lines.seats)) for gift in hand.gifts]
    gifts, plays = lines.moves[: len(due)], lines.moves[len(due) :]
    if sorted(seat for _, seat, _ in gifts) == sorted(due):
        gifts.sort(key=lambda move: due.index(move[1]))
    return gifts + plays


def _meanings(notation: Notation, seat: str, text: str) -> list[Cards]:
    if is_pass(text):
        return [()]
    marks = marks_of(text)
    meanings = notation.move(marks.cards)
    if not any(meanings) and not marks.says_cut:
        raise FormatError(Cause.UNKNOWN_LINE, text=f"{seat}: {text}")
    return meanings


def _moved(reading: _Reading, lines: Lines, made: tuple[int, str, str], written: Cards) -> _Reading:
    hand, (number, seat, text) = reading.hand, made
    move, marks = f"{seat}: {text}", marks_of(text)
    try:
        if hand.turn is None:
            raise IllegalMoveError(Objection.HAND_OVER)
        view = hand.view(lines.seat(seat))
        if view.seat != hand.turn and not (marks.says_cut or cut_written(view, written)):
            raise FormatError(Cause.OUT_OF_TURN, move=move, seat=hand.turn + min(lines.seats))
        stood_for = reading.notation.move(marks.stood_for)[0]
        hand = hand.apply(meant_play(view, text, marks, written, stood_for))[0]
    except IllegalMoveError as error:
        raise FormatError(Cause.ILLEGAL_MOVE, move=move, objection=error.objection.name) from None
    return _Reading(reading.notation, hand, (*reading.read, (number, text, written)))
