"""Deal files: a hand, or a position in one, as text that a person can type (docs/deal-files.md).

Where the cards can be read in several ways, each way is played out. One must be left at the end.
"""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from itertools import pairwise
from textwrap import wrap
from typing import NamedTuple, TypeVar

from game.records.code import short_hand
from game.records.deal_lines import VERSION, Lines, is_pass, read_lines
from game.records.errors import Cause, FormatError, at_line
from game.records.fields import one_of
from game.records.notation import Notation, notations
from game.records.spelling import SYMBOLS, resolve
from game.records.text import refuse_beyond
from game.records.vocabulary import MARKERS, PRESET_NAMES, RULE_NAMES, TRUTH, any_of
from game.rules.cards import Cards, in_order, without
from game.rules.deal import Deal
from game.rules.errors import IllegalMoveError, Objection
from game.rules.events import Gave, TrickEnded
from game.rules.hand import Hand
from game.rules.options import CHOICES, CLASSIC, PRESETS, Rules, preset_of
from game.rules.pack import pack
from game.rules.titles import Titles, titles_from

T = TypeVar("T")
LARGEST = 100_000
_MOST_READINGS = 64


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


class _Reading(NamedTuple):
    notation: Notation
    hand: Hand
    read: tuple[tuple[int, str, Cards], ...]
    """Each word so far: its line, its text, and the cards that it was taken for."""


def read_deal_file(text: str) -> Hand:
    """Raises FormatError, with the line at fault, and nothing else."""
    refuse_beyond(len(text), LARGEST)
    lines = read_lines(text)
    rules = _rules(lines)
    number, name = lines.fields["leader"]
    with at_line(number):
        leader = lines.seat(" ".join(lines.seat_words(name)))
    blank = Deal(rules, (), leader, _titles(lines))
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
                            Cause.TWO_READINGS, text=text, one=_shown(one), other=_shown(two)
                        )
    return first.hand


def _shown(cards: Cards) -> str:
    """Write cards so that every notation reads them alike."""
    symbols = {letter: symbol for symbol, letter in SYMBOLS.items()}
    shown = (card[0] + symbols.get(card[1:], card[1:]) for card in cards)
    return " ".join(shown) if cards != ("J",) else "V"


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


def _rules(lines: Lines) -> Rules:
    number, text = lines.fields.get("rules", (0, ""))
    rules, changes = CLASSIC, {}
    names = PRESET_NAMES | RULE_NAMES
    text = re.sub(" ?= ?", "=", text.lower())
    text = re.sub(rf"(?<![\w=]){any_of(names)}(?!\w)", lambda found: names[found[0]], text)
    with at_line(number):
        for word in re.findall(r"[^\s,;.+()]+", text):
            name, equals, value = word.partition("=")
            if word in PRESETS:
                rules = PRESETS[word]
            elif name not in CHOICES:
                raise FormatError(Cause.UNKNOWN_RULE, name=name)
            else:
                values = {str(choice).lower(): choice for choice in CHOICES[name]}
                value = value if value in values else TRUTH.get(value, value) if equals else "true"
                changes[name] = values[one_of(value, values, name)]
        if changes.setdefault("players", len(lines.seats)) != len(lines.seats):
            raise FormatError(Cause.UNKNOWN_VALUE, name="players", value=changes["players"])
    return rules.with_changes(changes)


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
            if (taken := resolve((rank,), left)) is None:
                with at_line(number):
                    raise FormatError(Cause.RANK_EXHAUSTED, card=rank)
            held.extend(taken)
            left = without(left, taken)
    return tuple(map(in_order, named))


def _titles(lines: Lines) -> Titles | None:
    number, text = lines.fields.get("titles", (0, ""))
    if not text or MARKERS.get(text.lower()) == "none":
        return None
    with at_line(number):
        order = tuple(lines.seat(word) for word in lines.seat_words(text))
        if sorted(order) != list(range(len(lines.seats))):
            raise FormatError(Cause.BAD_TITLES)
    return titles_from(order)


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
    meanings = notation.move(text)
    if not any(meanings):
        raise FormatError(Cause.UNKNOWN_LINE, text=f"{seat}: {text}")
    return meanings


def _moved(reading: _Reading, lines: Lines, made: tuple[int, str, str], written: Cards) -> _Reading:
    hand, (number, seat, text) = reading.hand, made
    move = f"{seat}: {text}"
    if hand.turn is not None and lines.seat(seat) != hand.turn:
        raise FormatError(Cause.OUT_OF_TURN, move=move, seat=hand.turn + min(lines.seats))
    try:
        cards = resolve(written, hand.hands[hand.turn]) if hand.turn is not None else ()
        if cards is None:
            raise IllegalMoveError(Objection.NOT_HELD)
        hand = hand.apply(cards)[0]
    except IllegalMoveError as error:
        raise FormatError(Cause.ILLEGAL_MOVE, move=move, objection=error.objection.name) from None
    return _Reading(reading.notation, hand, (*reading.read, (number, text, written)))
