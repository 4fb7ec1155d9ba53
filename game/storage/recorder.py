"""The recorder of a match that has a slot in the profile."""

from contextlib import suppress

from game.formats.hand_record import record_of
from game.match.info import MatchKind
from game.match.players import people
from game.match.recorder import Recorder
from game.match.state import MatchState
from game.ports import StorageError
from game.rules.cards import Cards
from game.storage.profile import Profile


class StoredMatch(Recorder):
    """Saves every move, and at a hand's end adds it to the history."""

    def __init__(self, profile: Profile, kind: MatchKind) -> None:
        self._profile, self.kind, self._document = profile, kind, profile.match(kind)
        self._gift_key = f"gift/{kind.saved_as}"
        self._last: MatchState | None = None

    def load(self) -> MatchState | None:
        self._last = self._document.load()
        return self._last

    def has_moved_elsewhere(self) -> bool:
        """Tell whether another tab, or an import, has replaced the match."""
        return self._document.changed_elsewhere() or self._document.value != self._last

    def record(self, state: MatchState) -> bool:
        if self.has_moved_elsewhere():
            return False
        if state != self._last:
            self._document.save(state)
        if state.hand.turn is None and self._last and self._last.hand.turn is not None:
            self._keep_hand(state)
        self._last = state
        return True

    def keep_gift(self, hand: Cards, chosen: Cards) -> None:
        with suppress(StorageError):
            self._profile.storage.set(self._gift_key, f"{' '.join(hand)}/{' '.join(chosen)}")

    def kept_gift(self, hand: Cards) -> Cards:
        with suppress(StorageError):
            held, _slash, chosen = (self._profile.storage.get(self._gift_key) or "").partition("/")
            if held == " ".join(hand):
                return tuple(card for card in hand if card in chosen.split())
        return ()

    def _keep_hand(self, state: MatchState) -> None:
        """Store the result and the record of the hand that has just ended."""
        profile, info, seat = self._profile, state.info(self.kind), people(state.players)[0]
        profile.keep_result(self.kind, state)
        time = profile.world.time()
        played = state.sheet, state.hand, seat, time, state.is_assisted, state.automatic
        profile.history.add(record_of(info, *played))
