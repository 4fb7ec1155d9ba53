"""Whose cards a shared device shows, and when it must be passed on."""

from game.match.info import MatchInfo
from game.match.players import people
from game.rules.cards import PASS
from game.rules.events import Events
from game.rules.reasons import events_since, is_plainly_forced
from game.rules.view import View


class Handover:
    """Tracks who is holding the device. With one person at it, it is always theirs."""

    def __init__(self, match: MatchInfo, here: tuple[int, ...]) -> None:
        self._people, self._sharing, self._here = people(match.players), match.sharing, here
        self.holder: int | None = here[0] if len(here) == 1 else None
        """The person whose cards are shown; None while all are face down."""
        self._seen: dict[int, int] = {}
        """How many of the hand's plays and passes each person has watched."""

    def follow(self, view: View, is_result: bool) -> None:
        """Take in the position now shown. Any seat's `view` will do."""
        if len(self._here) == 1:
            return
        if is_result:
            self.holder = None
            self._seen.clear()
        if self.holder is not None:
            self._seen[self.holder] = len(view.table.moves)

    def pass_on(self, view: View) -> None:
        """Turn the cards down for the person to move, unless nobody else is left to hide from."""
        is_alone = sum(seat in self._here for seat in self._still_in(view)) == 1
        self.holder = view.turn if is_alone else None

    def next_person(self, view: View) -> int:
        """Give the person who is likely to take the device next."""
        order = () if view.turn is None else (view.turn, *view.table.holders_after(view.turn))
        return next((seat for seat in (*order, *self._here) if seat in self._here), 0)

    def passes_unasked(self, view: View, auto_pass: bool) -> bool:
        """Tell whether the person to move, whose `view` this is, is spared a forced pass."""
        if view.legal_moves() != (PASS,) or view.cut():
            return False
        if len(self._still_in(view)) == 1:
            return auto_pass
        return self._sharing.quick_passes or is_plainly_forced(view)

    def missed(self, view: View) -> Events:
        """List what has happened at the table since the person of `view` last looked."""
        moves = view.table.moves
        own = (at + 1 for at, move in enumerate(moves) if move.seat == view.seat)
        seen = self._seen.get(view.seat, len(moves) + 1)
        return events_since(view.table, seen if seen <= len(moves) else max(own, default=0))

    def _still_in(self, view: View) -> list[int]:
        return [seat for seat in self._people if view.gift or view.table.sizes[seat]]
