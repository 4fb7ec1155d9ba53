"""Positions with suits: `dealt("4c 5c *r | 9d | Kh", "4c, pass", wild="jokers")`."""

from game.rules.cards import in_order
from game.rules.deal import Deal
from game.rules.hand import Hand
from game.rules.options import CLASSIC


def dealt(hands, moves="", *, leader=0, titles=None, **rules):
    held = tuple(in_order(text.split()) for text in hands.split("|"))
    rules = CLASSIC.with_changes({"players": len(held), **rules})
    hand = Hand.start(Deal(rules, held, leader, titles))
    for move in filter(None, map(str.split, moves.split(","))):
        hand, _ = hand.apply(() if move == ["pass"] else tuple(move))
    return hand
