"""A hand as stored: the actual cards dealt, and every move."""

from collections.abc import Iterable
from typing import Any

from game.formats.errors import Cause, FormatError
from game.formats.fields import (
    field,
    list_of,
    read_circle,
    read_move,
    read_titles,
    require,
    split_cards,
    write_move,
    write_seats,
)
from game.rules.cards import in_order
from game.rules.deal import Deal
from game.rules.errors import IllegalMoveError
from game.rules.hand import Hand
from game.rules.moves import Move
from game.rules.options import Rules
from game.rules.pack import pack


def write_hand(hand: Hand) -> dict[str, Any]:
    deal = hand.deal
    return {
        "cards": ["".join(cards) for cards in deal.hands],
        "leader": deal.leader,
        "titles": deal.titles and write_seats(deal.titles),
        "moves": [*map(write_move, hand.moves)],
    } | ({"circle": write_seats(deal.circle)} if deal.circle else {})


def read_hand(fields: dict[str, Any], rules: Rules) -> Hand:
    """Deal the whole pack again as recorded, and replay every move on it."""
    hands = tuple(split_cards(text) for text in list_of(fields, "cards", str))
    sizes = [len(cards) for cards in hands]
    require(len(hands) == rules.players and max(sizes) - min(sizes) <= 1, "cards")
    require(sorted(card for cards in hands for card in cards) == sorted(pack(rules)), "cards")
    leader = field(fields, "leader", int)
    require(0 <= leader < rules.players, "leader")
    titles, circle = read_titles(fields, rules.players), read_circle(fields, rules.players)
    hand = Hand.start(Deal(rules, tuple(map(in_order, hands)), leader, titles, circle))
    return replay(hand, (read_move(move, rules) for move in list_of(fields, "moves", str)))


def replay(hand: Hand, moves: Iterable[Move]) -> Hand:
    try:
        for move in moves:
            hand, _ = hand.apply(move)
    except IllegalMoveError:
        raise FormatError(Cause.DAMAGED, field="moves") from None
    return hand
