"""What a tap on a card selects."""

from game.rules.cards import Card, Cards, in_order, without
from game.rules.errors import Objection
from game.rules.play import Play
from game.rules.view import View


def playable(view: View) -> Cards:
    """List the cards that are part of some legal play or gift."""
    if view.turn != view.seat:
        return ()
    if gift := view.gift:
        return gift.default(view.rules, view.hand) if gift.forced else view.hand
    ranks = {move.rank for move in view.legal_moves() if move}
    return tuple(card for card in view.hand if card[0] in ranks)


def refusal(view: View, card: Card) -> Objection | None:
    """Say why a tap on `card`, on this seat's turn, changes nothing."""
    if view.gift:
        return Objection.GIFT_NOT_HIGHEST if view.gift.forced else None
    return None if card in playable(view) else view.objection((card,))


def after_tap(view: View, selection: Cards, card: Card) -> Cards:
    """Toggle `card` in the exchange. In play, step through the legal numbers of its rank.

    A lead starts from the whole group and an answer from the fewest cards. The step after the
    last one clears the selection.
    """
    if view.gift:
        return without(selection, (card,)) if card in selection else in_order((*selection, card))
    sizes = [len(move) for move in view.legal_moves() if move and move.rank == card[0]]
    if not view.table.trick.plays:
        sizes.reverse()
    size = sizes[0]
    if selection and Play(selection).rank == card[0]:
        size = [*sizes, 0][sizes.index(len(selection)) + 1]
        if not size and card not in selection:
            size = sizes[0]
    group = sorted((c for c in view.hand if c[0] == card[0]), key=lambda c: c != card)
    return in_order(group[:size])
