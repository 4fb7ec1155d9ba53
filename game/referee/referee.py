"""The referee. It alone holds every card, and it knows nothing of screens or of time."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace

from game.kinds import Kind
from game.records.players import people
from game.records.save import Save
from game.referee.undo import is_decision, redone, undone
from game.rules.deal import opened
from game.rules.errors import IllegalMoveError
from game.rules.events import Events
from game.rules.hand import Hand
from game.rules.play import Play
from game.rules.update import Refusal, Requests, Update, Verdict

Seat = Callable[[Update], None]
"""A person or a bot: whatever is told of the match, and may answer through `Requests`."""


class Referee:
    """A request that is refused changes nothing, and no seat hears of it."""

    def __init__(self, save: Save, kind: Kind, record: Callable[[Save], bool]) -> None:
        """`record` is given each new state before any seat is told, and may refuse it."""
        self.save, self.number = save, 0
        self.requests = Requests(self.submit, self.next_hand, self.undo, self.redo, self.take_help)
        self._kind, self._record = kind, record
        self._people = people(save.players)
        self._decided = undone(save) is not None
        """Whether a person has made a decision in this hand."""
        self._seats: Sequence[Seat] = ()
        self._untold: deque[Update] = deque()

    def start(self, seats: Sequence[Seat]) -> None:
        self._seats = seats
        self._tell(())

    def submit(self, seat: int, number: int, play: Play) -> Verdict:
        """Give, lay or pass."""
        before, taken_back = self.save.hand, self.save.undone
        if number != self.number:
            return Refusal.STALE
        if seat != before.turn:
            return Refusal.OUT_OF_TURN
        try:
            hand, events = before.apply(play)
        except IllegalMoveError as error:
            return error.objection
        still_ahead = taken_back[1:] if taken_back[:1] == hand.moves[-1:] else ()
        decided = self._decided or is_decision(before, self._people)
        return self._go_on(replace(self.save, hand=hand, undone=still_ahead), decided, events)

    def next_hand(self, seat: int, number: int) -> Verdict:
        over, sheet = self.save.hand.turn is None, self.save.score_sheet
        due = over and not sheet.winners() and not self._kind.is_one_hand
        return self._refusal(seat, number, due) or self._go_on(self.save.next_hand(), False)

    def undo(self, seat: int, number: int) -> Verdict:
        return self._refusal(seat, number, self._can_undo) or self._jump(undone(self.save))

    def redo(self, seat: int, number: int) -> Verdict:
        return self._refusal(seat, number, bool(self.save.undone)) or self._jump(redone(self.save))

    def take_help(self, seat: int, number: int) -> Verdict:
        """Mark the hand as assisted. It is no move, so the number stays."""
        if refusal := self._refusal(seat, number, self.save.allows_help):
            return refusal
        if not self._record(save := self.save.with_help()):
            return Refusal.MOVED_ELSEWHERE
        self.save = save
        self._tell(())
        return None

    def redeal(self, hand: Hand) -> None:
        """Let a puzzle move the hidden cards about. The person's view must stay as it was."""
        self.save = replace(self.save, hand=hand)

    @property
    def _can_undo(self) -> bool:
        allowed = self._kind.allows_undo and self.save.allows_help
        return allowed and self._decided and self.save.hand.turn is not None

    def _refusal(self, seat: int, number: int, applies: bool) -> Refusal | None:
        if number != self.number:
            return Refusal.STALE
        return None if applies and seat in self._people else Refusal.NOT_ALLOWED

    def _jump(self, save: Save | None) -> Verdict:
        return self._go_on(save, undone(save) is not None) if save else Refusal.NOT_ALLOWED

    def _go_on(self, save: Save, decided: bool, events: Events = ()) -> Verdict:
        if not self._record(save):
            return Refusal.MOVED_ELSEWHERE
        self.save, self._decided, self.number = save, decided, self.number + 1
        self._tell(events)
        return None

    def _tell(self, events: Events) -> None:
        """A seat may answer at once, and the others still hear of each move in its order."""
        save, already_telling = self.save, bool(self._untold)
        shared = (opened(save.hand.deal), self._can_undo, bool(save.undone), save.is_assisted)
        self._untold.extend(
            Update(self.number, save.hand.view(seat), save.match, events, *shared)
            for seat in range(len(self._seats))
        )
        while self._untold and not already_telling:
            self._seats[self._untold[0].view.seat](self._untold[0])
            self._untold.popleft()
