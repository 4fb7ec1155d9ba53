"""`python3 -m game referee`: whose turn it is, what is legal, and who has finished."""

from typing import Any

from game.cli.request import Request, RequestError, Stock, move_text, rank_letters
from game.rules.cards import pick
from game.rules.deal import Deal
from game.rules.errors import IllegalMoveError, Objection
from game.rules.hand import Hand


def answer(request: Request) -> dict[str, Any]:
    hand = Hand.start(_deal(request))
    for ranks, what in request.moves():
        try:
            hand = _apply(hand, ranks)
        except IllegalMoveError as error:
            raise RequestError(f"{what} is illegal: {error}") from None
    legal = () if hand.turn is None else hand.view(hand.turn).legal_moves()
    return {
        "turn": hand.turn,
        "legal": [move_text(move) for move in legal],
        "finished": list(hand.table.finished),
    }


def _deal(request: Request) -> Deal:
    texts = request.per_seat("hands")
    rules = request.rules(len(texts))
    stock, hands = Stock(rules), []
    for seat, text in enumerate(texts):
        what = f"the hand of seat {seat}"
        if not (ranks := rank_letters(text, what)):
            raise RequestError(f"{what} is empty")
        hands.append(stock.take(ranks, what))
    return Deal(rules, tuple(hands), request.seat("leader", len(hands)))


def _apply(hand: Hand, ranks: str) -> Hand:
    if hand.turn is None:
        raise IllegalMoveError(Objection.HAND_OVER)
    if (cards := pick(ranks, hand.hands[hand.turn])) is None:
        raise IllegalMoveError(Objection.NOT_HELD)
    return hand.apply(cards)[0]
