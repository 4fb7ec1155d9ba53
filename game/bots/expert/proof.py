"""Proves that a seat can be the next to go out, however the unseen cards lie.

Every rival is allowed to play any unseen cards, as many as it holds. Whatever they then do together
is possible with some deal, so the proof is exact. With one rival left its cards are the unseen
ones, and this is a solver for the ending.
"""

from operator import sub

from game.bots.expert import position as at
from game.bots.expert.position import BLOCK, LEFT, NOBODY, RANKS, SEATS


class _OutOfStepsError(Exception):
    pass


class Prover:
    def __init__(self, seat: int, place: int, steps: int) -> None:
        """`place` is the best one left. `steps` bounds all the questions together."""
        self._seat, self._me, self._place = seat, SEATS + seat * BLOCK, place
        self._known: dict[tuple[int, ...], bool] = {}
        self.steps = steps

    def is_certain(self, p: list[int]) -> bool | None:
        """Tell whether the seat takes the best place left by force; None if steps ran out."""
        try:
            return self._wins(p)
        except _OutOfStepsError:
            return None

    def moves(self, p: list[int]) -> list[int]:
        """List the moves, likeliest to decide first. A rival may play any unseen cards."""
        block, me = SEATS + p[at.TURN] * BLOCK, self._me
        if block != me:
            p[block : block + RANKS] = map(sub, p[LEFT:SEATS], p[me : me + RANKS])
        moves = [0] * at.MOST_MOVES
        del moves[at.legal_moves(p, block, moves) :]
        size, urgency = p[block + at.SIZE], []
        for move in moves:
            count = (move & 3) + 1
            # Going out comes first, then whole groups, then splits, each from the strongest.
            kind = 2 if count == size else count == p[block + (move >> 2)]
            urgency.append(-1 if move == at.PASS else kind << 6 | move)
        urgency.sort(reverse=True)
        return [at.PASS if mark < 0 else mark & 63 for mark in urgency]

    def _wins(self, p: list[int]) -> bool:
        # The recursion is no deeper than a hand has moves.
        me = self._me
        if p[me + at.PLACE] != NOBODY or p[at.FINISHED] > self._place:
            return p[me + at.PLACE] == self._place
        key = (*p[at.TURN : SEATS], *p[me : me + RANKS], *p[SEATS + at.SIZE :: BLOCK])
        if (known := self._known.get(key)) is not None:
            return known
        mine = p[at.TURN] == self._seat
        result = not mine
        for move in self.moves(p):
            self.steps -= 1
            if self.steps < 0:
                raise _OutOfStepsError
            after = p.copy()
            at.play(after, move)
            if self._wins(after) == mine:
                result = mine
                break
        self._known[key] = result
        return result
