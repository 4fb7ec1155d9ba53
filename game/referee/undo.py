"""Undo and redo: moving the boundary between a hand's moves and those taken back."""

from dataclasses import replace

from game.records.save import Save
from game.rules.hand import Hand


def is_decision(hand: Hand, seat: int) -> bool:
    """Tell whether `seat` is to move and has a choice."""
    if hand.turn != seat:
        return False
    return not hand.gift.forced if hand.gift else len(hand.view(seat).legal_moves()) > 1


def undone(save: Save, seat: int) -> Save | None:
    """Go back to just before the seat's last decision, if it has made one."""
    before = [hand for hand, _ in save.hand.timeline()[:-1]]
    hand = next((hand for hand in reversed(before) if is_decision(hand, seat)), None)
    if hand is None:
        return None
    moves = (*save.hand.moves[len(hand.moves) :], *save.undone)
    return replace(save.with_help(), hand=hand, undone=moves)


def redone(save: Save, seat: int) -> Save:
    """Go forward to the seat's next decision, or as far as play had gone."""
    hand, moves = save.hand, save.undone
    while moves:
        hand, moves = hand.apply(moves[0])[0], moves[1:]
        if is_decision(hand, seat):
            break
    return replace(save, hand=hand, undone=moves)
