"""Positions with suits, in the protocol's notation: `dealt("4c 5c *, 9d, Kh", "4c, pass")`."""

from game.cli.notation import UndealtCards, found, notation_of
from game.cli.request import Request
from game.rules.cards import in_order
from game.rules.deal import Deal
from game.rules.errors import IllegalMoveError
from game.rules.hand import Hand
from game.rules.options import CLASSIC
from game.rules.pack import pack


def _notation(rules):
    return notation_of(Request({"suits": True}), rules)


def _parts(text):
    return [part.strip() for part in text.split(",")] if text else []


def dealt(hands, moves="", *, leader=0, titles=None, circle=(), **rules):
    """Deal `hands` and make `moves`. Hands that end in "..." share out the rest of the pack."""
    texts = _parts(hands)
    rules = CLASSIC.with_changes({"players": len(texts), **rules})
    undealt = UndealtCards(rules)
    held = [undealt.take(text.removesuffix("...").split(), text) for text in texts]
    rest = [card for card in pack(rules) if not any(card in cards for cards in held)]
    takers = [seat for seat, text in enumerate(texts) if text.endswith("...")]
    for share, seat in enumerate(takers):
        held[seat] += tuple(rest[share :: len(takers)])
    return then(Hand.start(Deal(rules, tuple(map(in_order, held)), leader, titles, circle)), moves)


def trick(moves, holding="", **rules):
    """Have the seats make `moves` in turn, none going out, up to one that is `holding` cards."""
    hands = [move.replace("-", " ").replace("pass", "") for move in _parts(moves)]
    unused = [
        card for card in pack(CLASSIC.with_changes(rules)) if card.rank not in moves + holding
    ]
    hands = [f"{cards} {unused.pop(0)}" for cards in hands]
    return dealt(", ".join([*hands, holding or unused.pop(0), *unused[:2]]), moves, **rules)


def move_of(hand, text):
    notation = _notation(hand.deal.rules)
    cutter, names = notation.cutter(text, text), notation.move_names(text, text)
    cards = found(names, hand.hands[hand.turn if cutter is None else cutter])
    assert len(cards) == len(names), f"{text} is not held"
    return notation.play(text, tuple(cards), text)


def then(hand, moves):
    for text in _parts(moves):
        hand, _ = hand.apply(move_of(hand, text))
    return hand


def caused(hand, text):
    return hand.apply(move_of(hand, text))[1]


def refusal(hand, text):
    """Give the objection to a move, or None if it is legal."""
    try:
        hand.apply(move_of(hand, text))
    except IllegalMoveError as error:
        return error.objection
    return None


def written(hand, move, seat=0):
    return _notation(hand.deal.rules).write(move, seat)


def plays(hand):
    """Give every play of the seat to move, but not the pass."""
    return {written(hand, move) for move in hand.view(hand.turn).legal_moves(True) if move}


def answers(moves, holding, **rules):
    return plays(trick(moves, holding, **rules))


def leads(holding, **rules):
    return answers("", holding, **rules)


def ends_trick(moves, **rules):
    return not trick(moves, **rules).table.trick.plays


def owed(hand):
    """Give the cards that the gift now due may be chosen from."""
    return written(hand, hand.gift.candidates(hand.deal.rules, hand.hands[hand.gift.seat]))
