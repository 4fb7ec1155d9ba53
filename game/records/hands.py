"""A hand as stored: the actual cards dealt, and every move."""

from collections.abc import Iterable
from typing import Any

from game.records.errors import Cause, FormatError
from game.records.fields import field, list_of, require
from game.rules.cards import Cards, in_order
from game.rules.deal import Deal
from game.rules.errors import IllegalMoveError
from game.rules.hand import Hand
from game.rules.options import Rules
from game.rules.pack import pack


def write_hand(hand: Hand) -> dict[str, Any]:
    deal = hand.deal
    return {
        "cards": ["".join(cards) for cards in deal.hands],
        "leader": deal.leader,
        "titles": deal.titles and write_seats(deal.titles),
        "moves": ["".join(move) for move in hand.moves],
    }


def read_hand(fields: dict[str, Any], rules: Rules) -> Hand:
    """Deal the whole pack again as recorded, and replay every move on it."""
    hands = tuple(_cards(text) for text in list_of(fields, "cards", str))
    sizes = [len(cards) for cards in hands]
    require(len(hands) == rules.players and max(sizes) - min(sizes) <= 1, "cards")
    require(sorted(card for cards in hands for card in cards) == sorted(pack(rules)), "cards")
    leader = field(fields, "leader", int)
    require(0 <= leader < rules.players, "leader")
    titles = None
    if fields.get("titles") is not None:
        titles = read_seats(field(fields, "titles", str), rules.players, "titles")
    hand = Hand.start(Deal(rules, tuple(map(in_order, hands)), leader, titles))
    return replay(hand, list_of(fields, "moves", str))


def replay(hand: Hand, moves: Iterable[str]) -> Hand:
    try:
        for move in moves:
            hand, _ = hand.apply(_cards(move))
    except IllegalMoveError:
        raise FormatError(Cause.DAMAGED, field="moves") from None
    return hand


def write_seats(seats: tuple[int, ...]) -> str:
    return "".join(map(str, seats))


def read_seats(text: str, players: int, name: str) -> tuple[int, ...]:
    """Read one digit a seat, such as ``"2031"``, with each digit once."""
    require(sorted(text) == [str(seat) for seat in range(players)], name)
    return tuple(map(int, text))


def _cards(text: str) -> Cards:
    return tuple(text[at : at + 2] for at in range(0, len(text), 2))
