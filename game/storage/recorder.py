"""The recorder: it hears each state from the referee, and keeps what this kind of match keeps."""

from contextlib import suppress
from typing import Protocol

from game.features.coach.exercise import Exercise
from game.formats.facts import facts_on
from game.formats.hand_code import write_code
from game.formats.history import HandRecord
from game.match.faces import line_up
from game.match.kinds import DAILY, MatchKind
from game.match.players import company, is_shared, people
from game.match.state import MatchState
from game.ports import StorageError
from game.rules.cards import Cards
from game.storage.profile import Profile


class Recorder(Protocol):
    @property
    def kind(self) -> MatchKind: ...

    @property
    def exercise(self) -> Exercise | None:
        return None

    @property
    def step(self) -> tuple[int, int]:
        """The exercise's number, from 1, and how many its course has."""
        return 0, 0

    def load(self) -> MatchState | None:
        """Take up the match as it now stands."""

    def record(self, save: MatchState) -> bool:
        """Keep the next state of the match, unless it has moved on elsewhere."""

    def has_moved_elsewhere(self) -> bool:
        return False

    def keep_gift(self, hand: Cards, chosen: Cards) -> None:
        """Remember the cards picked out of `hand` for the exchange."""
        return

    def kept_gift(self, hand: Cards) -> Cards:
        return ()


class StoredMatch(Recorder):
    """Writes the save, the history, the daily result and the career's stars."""

    def __init__(self, profile: Profile, kind: MatchKind) -> None:
        self._profile, self._kind, self._document = profile, kind, profile.match(kind)
        self._gift_key = f"gift/{kind.saved_as}"
        self._last: MatchState | None = None

    @property
    def kind(self) -> MatchKind:
        return self._kind

    def load(self) -> MatchState | None:
        self._last = self._document.load()
        return self._last

    def has_moved_elsewhere(self) -> bool:
        """Tell whether another tab, or an import, has replaced the match."""
        return self._document.changed_elsewhere() or self._document.value != self._last

    def record(self, save: MatchState) -> bool:
        if self.has_moved_elsewhere():
            return False
        if save != self._last:
            self._document.save(save)
        if save.hand.turn is None and self._last and self._last.hand.turn is not None:
            self._count(save)
        self._last = save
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

    def _count(self, save: MatchState) -> None:
        profile, hand = self._profile, save.hand
        level = company(save.players)
        owner = people(save.players)[0]
        code = write_code(hand.renumbered(owner) if owner else hand)
        place = hand.table.finished.index(owner)
        cast = () if owner or is_shared(save.players) else save.cast
        facts = facts_on(
            save.score_sheet, owner, save.players, save.cast or line_up(profile.settings.face)
        )
        if rival := save.rival:
            facts = facts._replace(challenger=(rival.name, rival.places[len(save.match.results)]))
        if self._kind is DAILY:
            # The record counts these matches from the daily results, which are older than it.
            facts = facts._replace(won=None, behind=0)
        profile.keep_result(self._kind, save)
        time = profile.world.time()
        profile.history.add(HandRecord(time, place, save.is_assisted, level, code, cast, facts))
