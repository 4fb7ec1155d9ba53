"""Whose cards a shared device shows, and when it must be passed on."""

from game.match.info import MatchInfo
from game.match.players import people
from game.rules.cards import PASS
from game.rules.events import Events
from game.rules.reasons import events_since, is_plainly_forced
from game.rules.table import Table
from game.rules.view import View


class Handover:
    """Tracks who is holding the device. With one person at it, it is always theirs."""

    def __init__(self, match: MatchInfo, here: tuple[int, ...]) -> None:
        self._people, self._sharing, self._here = people(match.players), match.sharing, here
        self.holder: int | None = here[0] if len(here) == 1 else None
        """The person whose cards are shown; None while all are face down."""
        self._seen: dict[int, int] = {}
        """How many of the hand's plays and passes each person has watched."""
        self.last_holder: int | None = None
        """The person whose cards are shown, or were last."""
        self._passing: set[int] = set()
        """The people who have said that they pass for the rest of the trick."""
        self._table: Table | None = None

    def follow(self, view: View, is_result: bool) -> None:
        """Take in the position now shown. Any seat's `view` will do."""
        if len(self._here) == 1:
            return
        if is_result:
            self.holder = self.last_holder = None
            self._seen.clear()
        if not (self._table and _is_same_trick(self._table, view.table)):
            self._passing.clear()
        self._table = view.table
        if self.holder is not None:
            self.last_holder = self.holder
            self._seen[self.holder] = len(view.table.moves)

    def pass_on(self, view: View) -> None:
        """Turn the cards down for the person to move, unless nobody else is left to hide from."""
        is_alone = sum(seat in self._here for seat in self._still_in(view)) == 1
        self.holder = view.turn if is_alone else None

    def next_person(self, view: View) -> int:
        """Give the person who is likely to take the device next."""
        order = () if view.turn is None else (view.turn, *view.table.holders_after(view.turn))
        asked = (seat for seat in order if seat in self._here and seat not in self._passing)
        return next(asked, self._here[0] if self._here else 0)

    def in_trick(self, view: View) -> tuple[int, ...]:
        """List the people sharing the device who could still be asked to answer in this trick."""
        table = view.table
        if len(self._here) < 2 or view.turn is None or not table.trick.plays:
            return ()
        return tuple(s for s in self._here if table.sizes[s] and s not in table.trick.locked)

    def passing(self, view: View) -> tuple[int, ...]:
        """List those of them who pass for the rest of it."""
        return tuple(seat for seat in self.in_trick(view) if seat in self._passing)

    def toggle_passing(self, seat: int) -> None:
        self._passing ^= {seat}

    def passes_unasked(self, view: View, auto_pass: bool) -> bool:
        """Tell whether the person to move, whose `view` this is, passes without being asked."""
        if view.seat in self._passing:
            return True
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


def _is_same_trick(before: Table, now: Table) -> bool:
    """Tell whether play has only gone on since `before`, and within one trick."""
    since = now.moves[len(before.moves) :]
    plays = (*before.trick.plays, *(move for move in since if move.cards))
    return now.moves == (*before.moves, *since) and now.trick.plays == plays
