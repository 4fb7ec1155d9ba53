"""Undo and redo: moving the boundary between a hand's moves and those taken back."""

from dataclasses import replace

from game.match.players import people
from game.match.state import MatchState
from game.rules.cards import Cards
from game.rules.hand import Hand
from game.rules.moves import Cut
from game.rules.reasons import is_plainly_forced


def is_decision(hand: Hand, seats: tuple[int, ...]) -> bool:
    """Tell whether one of `seats` is to move and has a choice."""
    return hand.turn is not None and hand.turn in seats and hand.view(hand.turn).has_choice


def was_a_decision(hand: Hand, move: Cards, state: MatchState) -> bool:
    """Tell whether undo stops at `move`: a person's cut, or their choice among several moves.

    Among people, a forced pass that was made by hand counts too, or undo would give it away.
    """
    seats, turn = people(state.players), hand.turn
    if isinstance(move, Cut):
        return hand.mover(move) in seats
    if is_decision(hand, seats):
        return True
    if turn is None or turn not in seats or hand.gift or state.sharing.quick_passes:
        return False
    watched = any(seat in seats for seat in hand.table.holders_after(turn))
    return watched and not is_plainly_forced(hand.view(turn))


def undone(state: MatchState) -> MatchState | None:
    """Go back to just before the last decision of a person, if one has been made."""
    made = zip((hand for hand, _ in state.hand.timeline()), state.hand.moves, strict=False)
    latest = (hand for hand, move in reversed([*made]) if was_a_decision(hand, move, state))
    hand = next(latest, None)
    if hand is None:
        return None
    moves = (*state.hand.moves[len(hand.moves) :], *state.undone)
    return replace(state.with_help(), hand=hand, undone=moves)


def redone(state: MatchState) -> MatchState:
    """Go forward to the next decision of a person, or as far as play had gone."""
    hand, moves = state.hand, state.undone
    while moves:
        hand, moves = hand.apply(moves[0])[0], moves[1:]
        if moves and was_a_decision(hand, moves[0], state):
            break
    return replace(state, hand=hand, undone=moves)
