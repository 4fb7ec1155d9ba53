"""A hand as a short run of letters and digits, for links and the history (docs/formats.md).

It holds the actual rules, cards and moves, so it depends on no shuffle and no bot.
"""

import re
from functools import lru_cache
from itertools import groupby

from game.records.errors import Cause, FormatError
from game.records.fields import read_seats, require, write_seats
from game.records.hands import replay
from game.rules.cards import JOKERS, RANKS, SUITS
from game.rules.deal import Deal
from game.rules.exchange import gifts_due
from game.rules.hand import Hand
from game.rules.options import CHOICES, CLASSIC, Rules
from game.rules.pack import draw, pack

VERSION = 1
DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
_CARDS = (*(rank + suit for rank in RANKS[:-1] for suit in SUITS), *JOKERS)
_PASSES, _GROUP = 54, 57
"""The symbols for one to three passes, and for "the next two to four cards are one move"."""
_NOBODY = 6
_HEAD, _CHECK = 3, 4
CHALLENGE = "challenge"
"""The label of a challenge's checksum, by which it is never taken for a hand."""


class Reader:
    """The digits of a checked code that follow its rules. `field` is blamed for a wrong one."""

    def __init__(self, code: str, field: str) -> None:
        self.numbers = map(DIGITS.index, code[_HEAD + 1 + 2 * DIGITS.index(code[_HEAD]) : -_CHECK])
        self._field = field

    def take(self, count: int, below: int) -> list[int]:
        taken = [next(self.numbers, below) for _ in range(count)]
        require(all(number < below for number in taken), self._field)
        return taken


def rule_numbers(rules: Rules) -> list[int]:
    changes = rules.changes()
    numbers = [len(changes)]
    for name, value in changes.items():
        numbers += [list(CHOICES).index(name), CHOICES[name].index(value)]
    return numbers


def write_code(hand: Hand) -> str:
    deal = hand.deal
    numbers = rule_numbers(deal.rules)
    numbers += [deal.leader, bool(deal.titles), *(deal.titles or ())]
    seat_of = {card: seat for seat, cards in enumerate(deal.hands) for card in cards}
    owners = [seat_of.get(card, _NOBODY) for card in pack(deal.rules)]
    numbers += [7 * a + b for a, b in zip(owners[::2], owners[1::2], strict=True)]
    for is_play, run in groupby(hand.moves, key=bool):
        moves = list(run)
        if not is_play:
            numbers += [_PASSES + min(left, 3) - 1 for left in range(len(moves), 0, -3)]
        for move in filter(None, moves):
            numbers += [_GROUP + len(move) - 2] * (len(move) > 1) + [*map(_CARDS.index, move)]
    return sealed("".join(DIGITS[number] for number in numbers))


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
    require(version == VERSION, "version")
    end = _HEAD + 62 * high + low
    if len(code) < end + _CHECK:
        raise FormatError(Cause.CUT_OFF)
    require(code[end : end + _CHECK] == _check(label + code[:end]), "checksum")
    return code[: end + _CHECK]


def body_of(code: str) -> str:
    """Give what a checked code holds. That of a deal begins that of any hand played from it."""
    return code[_HEAD:-_CHECK]


def rules_of(code: str) -> Rules:
    """Read only the rules of a checked code, which is quick."""
    return _rules(code[_HEAD + 1 : _HEAD + 1 + 2 * DIGITS.index(code[_HEAD])])


def read_code(text: str) -> Hand:
    """Raises FormatError, and nothing else, for text that is not a sound code."""
    code = checked(text)
    rules = rules_of(code)
    reader = Reader(code, "cards")
    numbers, take = reader.numbers, reader.take
    [leader], [titled] = take(1, rules.players), take(1, 2)
    places = write_seats(tuple(take(rules.players * titled, rules.players)))
    titles = read_seats(places, rules.players, "titles") if titled else None
    owners = [seat for pair in take(len(pack(rules)) // 2, 49) for seat in divmod(pair, 7)]
    require(all(seat < rules.players or seat == _NOBODY for seat in owners), "cards")
    hands = tuple(
        tuple(card for card, owner in zip(pack(rules), owners, strict=True) if owner == seat)
        for seat in range(rules.players)
    )
    require(short_hand(Deal(rules, hands, leader, titles)) is None, "cards")
    moves: list[str] = []
    for number in numbers:
        if _PASSES <= number < _GROUP:
            moves += [""] * (number - _PASSES + 1)
        else:
            cards = take(number - _GROUP + 2, _PASSES) if number >= _GROUP else [number]
            moves.append("".join(_CARDS[card] for card in cards))
    return replay(Hand.start(Deal(rules, hands, leader, titles)), moves)


def short_hand(deal: Deal) -> int | None:
    """Find a seat with no cards, or too few for its part in the exchange."""
    owed = {gift.seat: gift.count for gift in gifts_due(deal.rules, deal.titles)}
    return next((s for s, cards in enumerate(deal.hands) if len(cards) < owed.get(s, 1)), None)


@lru_cache(maxsize=256)
def _rules(pairs: str) -> Rules:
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
    return CLASSIC.with_changes(changes)


def _check(text: str) -> str:
    number = draw(text)
    return "".join(DIGITS[number // 62**place % 62] for place in range(_CHECK))
