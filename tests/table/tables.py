"""Positions with suits: `dealt("4c 5c *r | 9d | Kh", "4c, pass", wild="jokers")`."""

from game.rules.cards import in_order
from game.rules.deal import Deal
from game.rules.hand import Hand
from game.rules.options import CLASSIC
from game.rules.pack import pack


def dealt(hands, moves="", *, leader=0, titles=None, whole=False, **rules):
    """With `whole`, the rest of the pack is dealt too, as a save requires."""
    held = [text.split() for text in hands.split("|")]
    rules = CLASSIC.with_changes({"players": len(held), **rules})
    for card in pack(rules) if whole else ():
        if not any(card in cards for cards in held):
            min(held, key=len).append(card)
    hand = Hand.start(Deal(rules, tuple(map(in_order, held)), leader, titles))
    for move in filter(None, map(str.split, moves.split(","))):
        hand, _ = hand.apply(() if move == ["pass"] else tuple(move))
    return hand
