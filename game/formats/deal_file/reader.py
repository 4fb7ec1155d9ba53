"""Reads a deal file by playing it out in each notation that fits. All must give the same hand."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import islice, product
from typing import NamedTuple, TypeVar

from game.formats.deal_file import cards as card_words
from game.formats.deal_file.cards import (
    MOST_READINGS,
    Notation,
    Written,
    is_set,
    shown,
    take,
    words_of,
)
from game.formats.deal_file.lines import Line, Lines, read_lines
from game.formats.deal_file.moves import WrittenMove, cuts_written_as, meant_play, read_move
from game.formats.deal_file.rules_line import read_rules_line
from game.formats.deal_file.words import NOT_ENGLISH, OF_SPANISH_PACK, pattern
from game.formats.errors import Cause, FormatError, at_line
from game.formats.hand_code import short_hand
from game.formats.text import refuse_beyond
from game.rules.cards import JOKER, Cards, in_order, without
from game.rules.deal import Deal, seating
from game.rules.errors import IllegalMoveError, Objection
from game.rules.hand import Hand
from game.rules.match import ScoreSheet
from game.rules.pack import pack
from game.rules.ranking import ranking
from game.rules.titles import titles_from

T = TypeVar("T")
LARGEST = 100_000
_MOST_MOVES, _MOST_WORDS = 1500, 200
"""More moves than any hand lasts, and more different words than any file needs."""
_PAIR_OR_COURTS = r"(?i)([2-7]|1[02])\1+|\d*[vdrjqk][\dvdrjqk]*"


class _Word(NamedTuple):
    line: Line
    text: str
    cards: Written


class _Reading(NamedTuple):
    """One way to read the file so far."""

    notation: Notation
    words: tuple[_Word, ...]


def read_deal_file(text: str) -> Hand:
    """Read the deal and play its moves. Raises FormatError, with the line at fault."""
    refuse_beyond(len(text), LARGEST)
    lines = read_lines(text)
    blank = _set_up(lines)
    moves = [(line, read_move(line.text)) for line in lines.moves[: _MOST_MOVES + 1]]
    readings = _seat_readings(lines, [move for _, move in moves], blank)
    played = _successes(partial(_dealt, reading, blank) for reading in readings)
    # People write an exchange pair by pair, or forced gifts first: either order will do.
    due = [gift.seat + min(lines.seats) for gift in played[0][1].gifts]
    if sorted(line.seat for line, _ in moves[: len(due)]) == sorted(due):
        moves[: len(due)] = sorted(moves[: len(due)], key=lambda move: due.index(move[0].seat))
    for line, move in moves:
        with at_line(line.number):
            played = _successes(
                partial(_moved, reading, hand, lines, move, _Word(line, move.text, cards))
                for reading, hand in played
                for cards in _meanings(reading.notation, move.words)
            )
        if len(played) > MOST_READINGS:
            _agreed(played)
            played = [*{id(one[0].notation): one for one in played}.values()]
    return _agreed(played)


def _agreed(played: list[tuple[_Reading, Hand]]) -> Hand:
    """Give the hand that all readings reach, or name the first word on which two part."""
    (first, hand), *others = played
    for other in (reading for reading, its in others if its != hand):
        one, two = next(p for p in zip(first.words, other.words, strict=True) if p[0] != p[1])
        with at_line(one.line.number):
            raise _two_readings(one.text, one.cards, two.cards)
    return hand


def order_by_titles(deal: Deal) -> tuple[int, ...]:
    """Give the order of play that the rules make of the titles, if they change the seats."""
    return seating(ScoreSheet(deal.rules).after(titles_from(deal.titles))) if deal.titles else ()


def _set_up(lines: Lines) -> Deal:
    """Read all of the deal but its cards."""
    named, leads = lines.fields.get("rules", Line(0, "")), lines.fields["leader"]
    with at_line(named.number):
        rules = read_rules_line(named.text, len(lines.seats))
    with at_line(leads.number):
        if len(leader := lines.indexes(leads.text)) != 1:
            raise FormatError(Cause.UNKNOWN_SEAT, seat=leads.text)
    titles = titles_from(_every_seat(lines, "titles", Cause.BAD_TITLES))
    deal = Deal(rules, (), leader[0], titles or None, _every_seat(lines, "order", Cause.BAD_ORDER))
    return deal if "order" in lines.fields else replace(deal, circle=order_by_titles(deal))


def _every_seat(lines: Lines, label: str, fault: Cause) -> tuple[int, ...]:
    line = lines.fields.get(label)
    if not line or re.fullmatch(f"(?i){pattern('none')}?", line.text):
        return ()
    with at_line(line.number):
        if sorted(seats := lines.indexes(line.text)) != list(range(len(lines.seats))):
            raise FormatError(fault)
    return seats


def _seat_readings(lines: Lines, moves: list[WrittenMove], blank: Deal) -> list[_Reading]:
    """List the ways to read the seats' cards that docs/players/deal-files.md leaves open."""
    seats = {}
    for _, line in sorted(lines.seats.items()):
        with at_line(line.number):
            seats[line] = words_of(line.text, held=True)
            if not set(seats[line]) - {"-"}:
                raise FormatError(Cause.TOO_FEW_CARDS)
    every = [*seats.values(), *(move.words + move.stood_for for move in moves)]
    words = [*dict.fromkeys(word for some in every for word in some if word != "-")][:_MOST_WORDS]
    text, spanish = " ".join(line.text for line in (*seats, *lines.moves)), blank.rules.pack == 40
    english = lines.english and not re.search(NOT_ENGLISH, text)
    pack_shown = bool(re.search(OF_SPANISH_PACK, text))
    notations = card_words.notations(words, blank.rules, english, pack_shown)
    found = _successes(partial(_held, one, seats, ranking(blank.rules)) for one in notations)
    readings = [reading for some in found for reading in some]
    # A file with the numbers of the Spanish pack is not presumed to have English suits.
    presumed = english and not (spanish and re.search(r"\b1", text))
    default = [one for one in readings if presumed and one.notation.is_english]
    spaced, joined = [*filter(_is_spaced, readings)], [*filter(_is_joined, readings)]
    if spaced:
        return [one for one in default if one in spaced] or joined + spaced
    return [one for one in default if one in joined] or default + joined or readings


def _held(notation: Notation, seats: dict[Line, list[str]], ranks: str) -> list[_Reading]:
    choices, ways = [], 1
    # `11` is the caballo. Among pairs like `55` or lettered courts, it may be two aces.
    pairs = any(re.fullmatch(_PAIR_OR_COURTS, w) for words in seats.values() for w in words)
    for line, words in seats.items():
        paired = pairs and "1" not in words
        with at_line(line.number):
            for word in (word for word in words if word != "-"):
                found = notation.read(word)
                found = [("Q",)] if word == "11" and ("Q",) in found and not paired else found
                if (ways := ways * len(found)) > MOST_READINGS:
                    raise _two_readings(word, *found[:2])
                choices.append([_Word(line, word, cards) for cards in found])
            for chain in " ".join(words).replace(" - ", "-").split():
                _refuse_range(notation, chain, ranks)
    return [_Reading(notation, words) for words in product(*choices)]


def _refuse_range(notation: Notation, text: str, ranks: str) -> None:
    """Refuse `4c-7c` in a seat's line, where a hyphen may also just part two cards."""
    ends = [next(iter(notation.readings(end)), ()) for end in text.split("-") if "-" in text]
    if [len(end) for end in ends] == [1, 1]:
        two = ends[0] + ends[1]
        row = card_words.filled_in(two, ranks)
        if len(row) > 2 and len({card[1:] for card in two} - {""}) < 2:
            raise _two_readings(text, two, row)


def _is_spaced(reading: _Reading) -> bool:
    """Say whether each seat has a suit on every card, or on none and a space between ranks."""
    suited: dict[Line, set[int]] = {}
    for line, text, cards in reading.words:
        lengths = {len(card) for card in cards if card[0] != JOKER}
        if 1 in lengths and not is_set(cards) and " " not in text:
            return False
        if text.lower() != "as" or (cards == ("As",) and not reading.notation.is_english):
            suited.setdefault(line, set()).update(lengths)
    return all(len(lengths) < 2 for lengths in suited.values())


def _is_joined(reading: _Reading) -> bool:
    """Say whether each seat is one word of ranks alone, such as `3599TK`."""
    words = [word for word in reading.words if word.cards[0][0] != JOKER or len(word.cards) > 1]
    bare = all(len(card) == 1 or card[0] == JOKER for word in words for card in word.cards)
    return bare and len({word.line for word in words}) == len(words)


def _dealt(reading: _Reading, blank: Deal) -> tuple[_Reading, Hand]:
    """Give out the cards that have a suit first, so that the rest can take what is left."""
    whole = left = pack(blank.rules)
    hands: dict[Line, Cards] = {word.line: () for word in reading.words}
    written = [(word.line, card) for word in reading.words for card in word.cards]
    # Cards that the pack lacks come first, since they show that the rules are the wrong ones.
    written.sort(key=lambda one: (bool(take((one[1],), whole)), -len(one[1])))
    for line, card in written:
        free = tuple(one for one in left if one.startswith(card))
        with at_line(line.number):
            if not free:
                too_often = Cause.CARD_TWICE if blank.rules.packs == 1 else Cause.CARD_THRICE
                gone = too_often if len(card) == 2 else Cause.RANK_EXHAUSTED
                raise FormatError(gone if take((card,), whole) else Cause.NOT_IN_PACK, card=card)
            if len(card) == 1 and not blank.rules.shapes.apart.isdisjoint(free):
                raise FormatError(Cause.NEEDS_SUIT, card=shown((card,)), like=shown((card + "s",)))
        hands[line], left = hands[line] + free[:1], without(left, free[:1])
    deal = replace(blank, hands=tuple(map(in_order, hands.values())))
    if (short := short_hand(deal)) is not None:
        with at_line([*hands][short].number):
            raise FormatError(Cause.TOO_FEW_CARDS)
    return reading, Hand.start(deal)


def _meanings(notation: Notation, words: tuple[str, ...]) -> Iterator[Written]:
    ways = [*islice(product(*map(notation.read, words)), MOST_READINGS + 1)]
    if len(ways) > MOST_READINGS:
        raise FormatError(Cause.AMBIGUOUS_CARD, card=" ".join(words))
    return (sum(way, ()) for way in ways)


def _moved(
    reading: _Reading, hand: Hand, lines: Lines, move: WrittenMove, word: _Word
) -> tuple[_Reading, Hand]:
    quoted = f"{word.line.seat}: {move.text}"
    if not (word.cards or move.passes or move.says_cut):
        raise FormatError(Cause.UNKNOWN_LINE, text=quoted)
    try:
        if hand.turn is None:
            raise IllegalMoveError(Objection.HAND_OVER)
        view = hand.view(lines.index(str(word.line.seat)))
        if view.seat != hand.turn and not (
            move.says_cut or (word.cards and cuts_written_as(view, word.cards))
        ):
            raise FormatError(Cause.OUT_OF_TURN, move=quoted, seat=hand.turn + min(lines.seats))
        stood_for = next(_meanings(reading.notation, move.stood_for))
        play = meant_play(view, move, word.cards, stood_for)
        words = (*reading.words, word._replace(cards=play if move.stood_for else word.cards))
        return reading._replace(words=words), hand.apply(play)[0]
    except IllegalMoveError as error:
        raise FormatError(Cause.ILLEGAL_MOVE, move=quoted, objection=error.objection.name) from None


def _successes(attempts: Iterable[Callable[[], T]]) -> list[T]:
    """Keep the attempts that succeed, or raise the first one's error if none does.

    An attempt that has two readings of its own stops them all, as either may be the one meant.
    """
    kept, errors = [], []
    for attempt in attempts:
        try:
            kept.append(attempt())
        except FormatError as error:
            if error.cause is Cause.TWO_READINGS:
                raise
            errors.append(error)
    if not kept:
        raise errors[0]
    return kept


def _two_readings(text: str, one: Written, other: Written) -> FormatError:
    return FormatError(Cause.TWO_READINGS, text=text, one=shown(one), other=shown(other))
