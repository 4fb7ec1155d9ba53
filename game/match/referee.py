"""The referee. It alone holds every card, and it knows nothing of screens or of time."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace

from game.match.info import MatchKind
from game.match.players import people
from game.match.state import MatchState
from game.match.undo import redone, undone, was_a_decision
from game.rules.deal import opened
from game.rules.errors import IllegalMoveError
from game.rules.events import Events
from game.rules.hand import Hand
from game.rules.moves import Cut, Give, Move
from game.rules.update import Refusal, Requests, Update, Verdict

Listener = Callable[[Update], None]
"""A person or a bot: whatever is told of the match, and may answer through `Requests`."""


class Referee:
    """Checks each request, moves the match on, and tells every seat what it may know.

    A request that is refused changes nothing, and no seat hears of it.
    """

    def __init__(
        self,
        state: MatchState,
        kind: MatchKind,
        record: Callable[[MatchState], bool],
        number: int = 0,
    ) -> None:
        """Take up a match. `record` gets each new state before any seat, and may refuse it."""
        self.state, self.number = state, number
        self.requests = Requests(self.submit, self.next_hand, self.undo, self.redo, self.take_help)
        self._kind, self._record = kind, record
        self._people = people(state.players)
        self._allows_help = state.info(kind).allows_help
        self._decider = _last_decider(state)
        self._seats: Sequence[Listener] = ()
        self._untold: deque[Update] = deque()

    def start(self, seats: Sequence[Listener]) -> None:
        """Tell each seat's listener of the position, and of every one after it."""
        self._seats = seats
        self._tell(())

    def submit(self, seat: int, number: int, play: Move, is_automatic: bool = False) -> Verdict:
        """Give, lay, pass or cut in. Of a cut and the next play, the first to arrive stands."""
        before, taken_back = self.state.hand, self.state.undone
        passes_forgiven = len(before.table.trick.passed) if isinstance(play, Cut) else 0
        if not self.number - passes_forgiven <= number <= self.number:
            return Refusal.STALE
        if seat != before.mover(play):
            return Refusal.OUT_OF_TURN
        if isinstance(play, Give) and not before.gift:
            return Refusal.NOT_ALLOWED
        try:
            hand, events = before.apply(play)
        except IllegalMoveError as error:
            return error.objection
        still_ahead = taken_back[1:] if taken_back[:1] == hand.moves[-1:] else ()
        decider = seat if was_a_decision(before, play, self.state) else self._decider
        at = len(before.moves)
        automatic = {n for n in self.state.automatic if n < at or (n > at and still_ahead)}
        if is_automatic and (isinstance(play, Cut) or before.view(seat).has_choice):
            automatic.add(at)
        state = replace(self.state, hand=hand, undone=still_ahead, automatic=frozenset(automatic))
        return self._go_on(state, decider, events)

    def submit_for(self, seat: int, number: int, play: Move) -> Verdict:
        """Submit a move that the person did not choose: a timer's, a stand-in's or a setting's."""
        return self.submit(seat, number, play, is_automatic=True)

    def next_hand(self, seat: int, number: int) -> Verdict:
        over, sheet = self.state.hand.turn is None, self.state.score_sheet
        due = over and not sheet.winners() and not self._kind.is_one_hand
        return self._refusal(seat, number, due) or self._go_on(self.state.next_hand(), None)

    def undo(self, seat: int, number: int) -> Verdict:
        return self._refusal(seat, number, self._can_undo(seat)) or self._jump(undone(self.state))

    def redo(self, seat: int, number: int) -> Verdict:
        return self._refusal(seat, number, self._can_redo(seat)) or self._jump(redone(self.state))

    def take_help(self, seat: int, number: int) -> Verdict:
        """Mark the hand as assisted. It is no move, so the number stays."""
        if refusal := self._refusal(seat, number, self._allows_help):
            return refusal
        if self.state.is_assisted:
            return None
        if not self._record(state := self.state.with_help()):
            return Refusal.MOVED_ELSEWHERE
        self.state = state
        self._tell(())
        return None

    def redeal(self, hand: Hand) -> None:
        """Replace the hand with one whose hidden cards differ, as a puzzle needs to.

        The person's view must stay as it was.
        """
        self.state = replace(self.state, hand=hand)

    def _can_undo(self, seat: int) -> bool:
        """Tell whether `seat` may take back the last decision. In a room, only its maker may."""
        allowed = self._kind.allows_undo and self._allows_help
        may = self._decider == seat if self._kind.is_remote else self._decider is not None
        return allowed and may and self.state.hand.turn is not None

    def _can_redo(self, seat: int) -> bool:
        hand, ahead = self.state.hand, self.state.undone
        return bool(ahead) and (seat == hand.mover(ahead[0]) or not self._kind.is_remote)

    def _refusal(self, seat: int, number: int, applies: bool) -> Refusal | None:
        if number != self.number:
            return Refusal.STALE
        return None if applies and seat in self._people else Refusal.NOT_ALLOWED

    def _jump(self, state: MatchState | None) -> Verdict:
        return self._go_on(state, _last_decider(state)) if state else Refusal.NOT_ALLOWED

    def _go_on(self, state: MatchState, decider: int | None, events: Events = ()) -> Verdict:
        if not self._record(state):
            return Refusal.MOVED_ELSEWHERE
        self.state, self._decider, self.number = state, decider, self.number + 1
        self._tell(events)
        return None

    def _tell(self, events: Events) -> None:
        """Send each seat its update. One may answer at once, and all still hear moves in order."""
        state, already_telling = self.state, bool(self._untold)
        opening = opened(state.hand.deal)
        self._untold.extend(
            Update(
                self.number,
                state.hand.view(seat),
                state.sheet,
                events,
                opening,
                can_undo=self._can_undo(seat),
                can_redo=self._can_redo(seat),
                assisted=state.is_assisted,
            )
            for seat in range(len(self._seats))
        )
        while self._untold and not already_telling:
            self._seats[self._untold[0].view.seat](self._untold[0])
            self._untold.popleft()


def _last_decider(state: MatchState) -> int | None:
    """Give the person who made the latest decision of this hand."""
    before = undone(state)
    return before.hand.mover(before.undone[0]) if before else None
