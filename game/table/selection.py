"""What a tap on a card selects."""

from typing import NamedTuple

from game.rules.cards import Card, Cards, in_order, without
from game.rules.errors import Objection
from game.rules.exchange import Gift, worth
from game.rules.play import Play
from game.rules.shapes import likeness
from game.rules.view import View
from game.table.options import plays_with


class Selection(NamedTuple):
    cards: Cards = ()
    tapped: Cards = ()
    """Those of the cards that the player asked for. The rest came with them."""


def playable(view: View) -> Cards:
    """List the cards that are part of some legal play or gift."""
    if view.turn != view.seat:
        return ()
    if gift := view.gift:
        return gift.candidates(view.rules, view.hand)
    apart, used = view.rules.shapes.apart, set[Card]().union(*view.legal_moves())
    ranks = {card[0] for card in used - apart}
    return tuple(c for c in view.hand if c in used or (c[0] in ranks and c not in apart))


def refusal(view: View, card: Card) -> Objection | None:
    """Say why a tap on `card`, on this seat's turn, changes nothing."""
    if gift := view.gift:
        return gift.fault if gift.forced and len(_like_for_gift(view, gift, card)) < 2 else None
    if plays_with(view, (card,)):
        return None
    group = (card, *(other for other in view.hand if other[0] == card[0] and other != card))
    top = view.table.trick.top
    wrong_suit = view.objection(group[: len(top)]) is Objection.WRONG_SUIT
    return Objection.WRONG_SUIT if wrong_suit else view.objection((card,))


def after_tap(view: View, selection: Selection, card: Card) -> Selection:
    """Toggle `card` in the exchange. In play, what is selected is always legal.

    Tapping a card again steps through the plays that hold it, and the step after the last clears
    the selection. Tapping another joins it to those tapped before, if they can be laid together.
    """
    if view.gift:
        return Selection(_for_gift(view, view.gift, selection.cards, card))
    cards, tapped = selection.cards, selection.tapped or selection.cards[:1]
    shapes = view.rules.shapes
    if [likeness(shapes, (one,)) for one in tapped] == [likeness(shapes, (card,))]:
        if step := _step(view, cards, (card,)):
            return Selection(step, (card,))
        if card in cards:
            return Selection()
    elif card in tapped:
        if step := _step(view, cards, tapped):
            return Selection(step, tapped)
    elif selection.tapped and (joined := _joined(view, selection, card)):
        return Selection(joined, (*tapped, card))
    return Selection(plays_with(view, (card,))[0], (card,))


def _step(view: View, cards: Cards, tapped: Cards) -> Play | None:
    plays, shapes = plays_with(view, tapped), view.rules.shapes
    looks, now = [likeness(shapes, play) for play in plays], likeness(shapes, cards)
    after = plays[looks.index(now) + 1 :] if now in looks else plays
    return after[0] if after else None


def _joined(view: View, selection: Selection, card: Card) -> Play | None:
    """Add `card` to all that is selected, or else take the least that goes with what was tapped."""
    plays, whole = plays_with(view, (*selection.tapped, card)), {*selection.cards, card}
    added = (play for play in plays if card not in selection.cards and set(play) == whole)
    joined = next(added, plays[0] if plays else None)
    return None if joined and set(joined) == set(selection.cards) else joined


def _for_gift(view: View, gift: Gift, chosen: Cards, card: Card) -> Cards:
    """In a forced gift, a card takes the place of one that is worth the same."""
    if card in chosen:
        return without(chosen, (card,))
    if gift.forced and len(chosen) >= gift.count:
        alike = [other for other in _like_for_gift(view, gift, card) if other in chosen]
        chosen = without(chosen, tuple(alike[:1]))
    return in_order((*chosen, card))


def _like_for_gift(view: View, gift: Gift, card: Card) -> Cards:
    """List the cards of the worth of `card`, if the gift leaves a choice among them."""
    rules = view.rules
    alike = [c for c in gift.candidates(rules, view.hand) if worth(rules, c) == worth(rules, card)]
    return tuple(alike) if without(tuple(alike), gift.default(rules, view.hand)) else ()
