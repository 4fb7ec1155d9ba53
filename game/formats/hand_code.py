"""A hand as a short run of letters and digits, for links and the history.

It holds the actual rules, cards and moves, so it depends on no shuffle and no bot.
See docs/contributors/formats.md.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby, islice

from game.formats.errors import Cause, FormatError
from game.formats.fields import each_seat_once, read_move, require, write_move
from game.formats.hands import replay
from game.rules.cards import JOKERS, PASS, SUITED, Card, Cards
from game.rules.deal import Deal
from game.rules.exchange import gifts_due
from game.rules.hand import Hand
from game.rules.moves import Cut, Lay, Move, Run
from game.rules.options import CHOICES, CLASSIC, Rules
from game.rules.pack import draw, pack

VERSION = 2
DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
_CARDS = SUITED + JOKERS
_PASSES, _GROUP, _ANY_PLAY = 54, 57, 60
"""The symbols for one to three passes; for "the next two to four cards are one move"; and for
"a kind of play, a number of cards and those cards follow"."""
_SECOND = 61
"""The symbol for "the next card is the second pack's copy"."""
_KINDS = (Lay, Run, Cut)
_NOBODY_IN_V1 = 6
_HEAD, _CHECK = 3, 4
CHALLENGE = "challenge"
"""The label of a challenge's checksum, by which it is never taken for a hand."""


class DigitReader:
    """The digits of a checked code that follow its rules. `field` is blamed for a wrong one."""

    def __init__(self, code: str, field: str) -> None:
        self.numbers = map(DIGITS.index, code[_HEAD + 1 + 2 * DIGITS.index(code[_HEAD]) : -_CHECK])
        self._field = field

    def take(self, count: int, below: int) -> list[int]:
        """Read the next `count` digits, each of which must be less than `below`."""
        taken = [next(self.numbers, below) for _ in range(count)]
        require(all(number < below for number in taken), self._field)
        return taken


def rule_numbers(rules: Rules) -> list[int]:
    """Write how many rules differ from Classic, and then each one's position and value."""
    changes = rules.changes()
    numbers = [len(changes)]
    for name, value in changes.items():
        numbers += [list(CHOICES).index(name), CHOICES[name].index(value)]
    return numbers


def write_code(hand: Hand) -> str:
    deal = hand.deal
    numbers = rule_numbers(deal.rules)
    numbers += [deal.leader, bool(deal.titles), *(deal.titles or ())]
    numbers += [bool(deal.circle), *deal.circle]
    numbers += owner_digits(deal.rules, deal.hands)
    for is_play, alike in groupby(hand.moves, key=bool):
        moves = list(alike)
        if not is_play:
            numbers += [_PASSES + min(left, 3) - 1 for left in range(len(moves), 0, -3)]
        for move in filter(None, moves):
            kind = _KINDS.index(type(move)) if isinstance(move, Run | Cut) else 0
            if kind or len(move) > 4:
                numbers += [_ANY_PLAY, kind, len(move)]
            elif len(move) > 1:
                numbers.append(_GROUP + len(move) - 2)
            for card in move:
                numbers += [_SECOND] * (card.copy - 1) + [_CARDS.index(card.face)]
    return sealed("".join(DIGITS[number] for number in numbers))


def owner_digits(rules: Rules, hands: Sequence[Cards]) -> list[int]:
    """Write which of `hands`, if any, holds each card of the pack."""
    seat_of = {card: seat for seat, cards in enumerate(hands) for card in cards}
    owners = [seat_of.get(card, rules.players) for card in pack(rules)]
    return _rebased(owners, rules.players + 1, 62, _owner_digit_count(rules))


@lru_cache(maxsize=64)
def _owner_digit_count(rules: Rules) -> int:
    ways = (rules.players + 1) ** len(pack(rules))
    return next(count for count in range(2 * len(_CARDS)) if 62**count >= ways)


def _rebased(digits: Sequence[int], base: int, new_base: int, count: int) -> list[int]:
    """Write a number as `count` digits of another base. Both go from the lowest digit."""
    number, rebased = 0, []
    for digit in reversed(digits):
        number = number * base + digit
    for _ in range(count):
        number, digit = divmod(number, new_base)
        rebased.append(digit)
    require(number == 0, "cards")
    return rebased


def sealed(body: str, label: str = "") -> str:
    """Put the version and the length before `body`, and the checksum after it."""
    text = "".join(DIGITS[number] for number in (VERSION, *divmod(len(body), 62))) + body
    return text + _check(label + text)


def checked(text: str, label: str = "") -> str:
    """Take the code that `text` begins with, whatever a chat app has added after it."""
    code = re.split("[^0-9A-Za-z]", text.strip()[:4000], maxsplit=1)[0]
    if len(code) < _HEAD:
        raise FormatError(Cause.CUT_OFF)
    version, high, low = map(DIGITS.index, code[:_HEAD])
    if VERSION < version < 10:
        raise FormatError(Cause.NEWER)
    require(1 <= version <= VERSION, "version")
    end = _HEAD + 62 * high + low
    if len(code) < end + _CHECK:
        raise FormatError(Cause.CUT_OFF)
    require(code[end : end + _CHECK] == _check(label + code[:end]), "checksum")
    return code[: end + _CHECK]


def version_of(code: str) -> int:
    return DIGITS.index(code[0])


def rules_of(code: str) -> Rules:
    """Read only the rules of a checked code, which is quick."""
    return rules_spelt(rule_digits(code))


def rule_digits(code: str) -> str:
    """Give the digits of a code that spell its rules."""
    return code[_HEAD + 1 : _HEAD + 1 + 2 * DIGITS.index(code[_HEAD])]


def read_code(text: str) -> Hand:
    """Read a hand. Raises FormatError, and nothing else, for text that is not a sound code."""
    deal, reader = _deal(text)
    return replay(Hand.start(deal), _moves(reader, deal.rules))


def read_opening(text: str) -> Hand:
    """Read only as far as the first lead, which is far quicker."""
    deal, reader = _deal(text)
    hand = Hand.start(deal)
    return replay(hand, islice(_moves(reader, deal.rules), len(hand.gifts)))


def read_deal(text: str) -> Deal:
    """Read only the deal, and none of the moves."""
    return _deal(text)[0]


def move_digits(text: str) -> list[int]:
    """Give the digits of the moves, which are alike in every version and from every seat."""
    return [*_deal(text)[1].numbers]


def _deal(text: str) -> tuple[Deal, DigitReader]:
    """Read the deal, and give a reader that stands at the first move."""
    code = checked(text)
    rules, version, reader = rules_of(code), version_of(code), DigitReader(code, "cards")
    require(version > 1 or rules.players <= _NOBODY_IN_V1, "version")
    [leader] = reader.take(1, rules.players)
    titles = _seats(reader, rules.players, "titles") or None
    circle = _seats(reader, rules.players, "circle") if version > 1 else ()
    deal = Deal(rules, read_hands(reader, rules, version), leader, titles, circle)
    require(short_hand(deal) is None, "cards")
    return deal, reader


def read_hands(reader: DigitReader, rules: Rules, version: int = VERSION) -> tuple[Cards, ...]:
    """Read what `owner_digits` wrote."""
    owned = [*zip(pack(rules), _owners(reader, rules, version), strict=True)]
    seats = range(rules.players)
    return tuple([tuple([card for card, owner in owned if owner == seat]) for seat in seats])


def _seats(reader: DigitReader, players: int, name: str) -> tuple[int, ...]:
    """Read whether there is a number for each seat, and if so those numbers."""
    if reader.take(1, 2) == [0]:
        return ()
    return each_seat_once(reader.take(players, players), players, name)


def _owners(reader: DigitReader, rules: Rules, version: int) -> list[int]:
    if version > 1:
        digits = reader.take(_owner_digit_count(rules), 62)
        return _rebased(digits, 62, rules.players + 1, len(pack(rules)))
    require(len(pack(rules)) % 2 == 0, "version")
    owners = [seat for pair in reader.take(len(pack(rules)) // 2, 49) for seat in divmod(pair, 7)]
    require(all(seat < rules.players or seat == _NOBODY_IN_V1 for seat in owners), "cards")
    return owners


def _moves(reader: DigitReader, rules: Rules) -> Iterator[Move]:
    def card(number: int) -> Card:
        if number == _SECOND:
            return Card(f"{_CARDS[reader.take(1, len(_CARDS))[0]]}2")
        require(number < len(_CARDS), "cards")
        return _CARDS[number]

    def cards(count: int) -> list[Card]:
        return [card(reader.take(1, 62)[0]) for _ in range(count)]

    for number in reader.numbers:
        if number < _PASSES or number == _SECOND:
            yield Lay([card(number)])
        elif number < _GROUP:
            yield from [PASS] * (number - _PASSES + 1)
        elif number < _ANY_PLAY:
            yield Lay(cards(number - _GROUP + 2))
        else:
            require(number == _ANY_PLAY, "moves")
            [kind], [count] = reader.take(1, len(_KINDS)), reader.take(1, 62)
            yield read_move(write_move(_KINDS[kind](cards(count))), rules)


def short_hand(deal: Deal) -> int | None:
    """Find a seat with no cards, or too few for its part in the exchange."""
    owed = {gift.seat: gift.count for gift in gifts_due(deal.rules, deal.titles)}
    return next((s for s, cards in enumerate(deal.hands) if len(cards) < owed.get(s, 1)), None)


@lru_cache(maxsize=256)
def rules_spelt(pairs: str) -> Rules:
    """Read what `rule_digits` gave."""
    require(len(pairs) % 2 == 0, "rules")
    changes = {}
    for at in range(0, len(pairs), 2):
        rule, value = map(DIGITS.index, pairs[at : at + 2])
        if rule >= len(CHOICES):
            raise FormatError(Cause.UNKNOWN_RULE, name=f"#{rule}")
        name = list(CHOICES)[rule]
        if value >= len(CHOICES[name]):
            raise FormatError(Cause.UNKNOWN_VALUE, name=name, value=f"#{value}")
        changes[name] = CHOICES[name][value]
    rules = CLASSIC.with_changes(changes)
    require(rules.fits, "packs")
    return rules


def _check(text: str) -> str:
    """Work out the checksum of `text`."""
    number = draw(text)
    return "".join(DIGITS[number // 62**place % 62] for place in range(_CHECK))
