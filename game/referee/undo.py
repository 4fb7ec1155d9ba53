"""Undo and redo: moving the boundary between a hand's moves and those taken back."""

from dataclasses import replace

from game.records.players import people
from game.records.save import Save
from game.rules.hand import Hand


def is_decision(hand: Hand, seats: tuple[int, ...]) -> bool:
    """Tell whether one of `seats` is to move and has a choice."""
    return hand.turn is not None and hand.turn in seats and hand.view(hand.turn).has_choice


def undone(save: Save) -> Save | None:
    """Go back to just before the last decision of a person, if one has been made."""
    before, seats = [hand for hand, _ in save.hand.timeline()[:-1]], people(save.players)
    hand = next((hand for hand in reversed(before) if is_decision(hand, seats)), None)
    if hand is None:
        return None
    moves = (*save.hand.moves[len(hand.moves) :], *save.undone)
    return replace(save.with_help(), hand=hand, undone=moves)


def redone(save: Save) -> Save:
    """Go forward to the next decision of a person, or as far as play had gone."""
    hand, moves = save.hand, save.undone
    while moves:
        hand, moves = hand.apply(moves[0])[0], moves[1:]
        if is_decision(hand, people(save.players)):
            break
    return replace(save, hand=hand, undone=moves)
