"""Proves that a seat can be the next to go out, however the unseen cards lie.

Every rival is allowed to play any unseen cards, as many as it holds. Whatever they then do together
is possible with some deal, so the proof is exact. With one rival left its cards are the unseen
ones, and this is a solver for the ending.
"""

from game.bots.expert import position as at
from game.bots.expert.bits import JOKERS, count_in, of_rank
from game.bots.expert.moves import MOST_MOVES, cuts, legal_moves
from game.bots.expert.position import BLOCK, COPIES, COUNT_BITS, HAND, LEFT, NOBODY, SEATS

_MOVES_A_STEP = 16
"""Listing so many moves takes about as long as trying one."""


class _OutOfStepsError(Exception):
    pass


class Prover:
    """Searches for a forced way to the best place left, within a number of steps."""

    def __init__(self, seat: int, place: int, steps: int) -> None:
        """Prepare to prove that `seat` takes `place`. `steps` bounds all the questions together."""
        self._seat, self._me, self._place = seat, SEATS + seat * BLOCK, place
        self._known: dict[tuple[int, ...], bool] = {}
        self._listed = [0] * MOST_MOVES
        self.steps = steps

    def is_certain(self, p: list[int]) -> bool | None:
        """Tell whether the seat takes the best place left by force; None if steps ran out."""
        try:
            return self._wins(p)
        except _OutOfStepsError:
            return None

    def moves(self, p: list[int]) -> list[int]:
        """List the moves of the seat to play, its cuts included, likeliest to decide first.

        A rival may play any unseen cards.
        """
        turn = p[at.TURN]
        (hand, copies), size = self._cards(p, turn), p[SEATS + turn * BLOCK + at.SIZE]

        def urgency(move: int) -> tuple[int, int, int, int]:
            # Going out comes first, then whole groups and runs, then splits, from the strongest.
            cards, twice = at.laid(p, move)
            rank, count = at.rank_of(move), move & COUNT_BITS
            group = of_rank(rank)
            whole = move & at.AS_RUN or count_in(hand, copies, group) == count_in(
                cards, twice, group
            )
            kind = -1 if not count else 2 if count == size else bool(whole)
            return kind, rank, -(cards & JOKERS).bit_count(), count

        moves = sorted(self._listed[: legal_moves(p, hand, copies, self._listed)], key=urgency)
        return self._cuts(p, turn) + moves[::-1]

    def _cuts(self, p: list[int], seat: int) -> list[int]:
        if not p[at.MISSING]:
            return []
        return self._listed[: cuts(p, seat, *self._cards(p, seat), self._listed, 0)]

    def _cards(self, p: list[int], seat: int) -> tuple[int, int]:
        return at.held(p, seat) if seat == self._seat else at.unseen_by(p, self._seat)

    def _wins(self, p: list[int]) -> bool:
        # The recursion is no deeper than a hand has moves.
        me = self._me
        if p[me + at.PLACE] != NOBODY or p[at.FINISHED] > self._place:
            return p[me + at.PLACE] == self._place
        key = (*p[LEFT:SEATS], p[me + HAND], p[me + COPIES], *p[SEATS + at.SIZE :: BLOCK])
        if (known := self._known.get(key)) is None:
            known = self._known[key] = self._search(p)
        return known

    def _cutters(self, p: list[int]) -> list[int]:
        """List the seats whose cuts are tried before the turn's moves, the rivals first."""
        # With two packs a rival may have a cut as well as the seat, and be the quicker.
        is_race = p[at.TURN] != self._seat and bool(self._cuts(p, self._seat))
        seats = sorted(range(p[at.PLAYERS]), key=self._seat.__eq__)
        return [seat for seat in seats if is_race or seat != p[at.TURN]]

    def _search(self, p: list[int]) -> bool:
        for seat in self._cutters(p) if p[at.MISSING] else ():
            for cut in self._cuts(p, seat):
                mine = seat == self._seat
                if self._wins_after(p, cut) == mine:
                    return mine
        mine, moves = p[at.TURN] == self._seat, self.moves(p)
        self.steps -= len(moves) // _MOVES_A_STEP
        for move in moves:
            if self._wins_after(p, move) == mine:
                return mine
        if len(moves) >= MOST_MOVES - 1:
            raise _OutOfStepsError
        return not mine

    def _wins_after(self, p: list[int], move: int) -> bool:
        self.steps -= 1
        if self.steps < 0:
            raise _OutOfStepsError
        at.play(after := p.copy(), move)
        return self._wins(after)
