"""Everything the player keeps between visits: the settings, the matches and the history."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from game.bots.levels import LEVELS
from game.features.career.stages import STAGES
from game.features.career.stars import best_of, read_stars, write_stars
from game.features.coach.learning import (
    Learning,
    Summaries,
    read_learning,
    read_summaries,
    write_learning,
    write_summaries,
)
from game.features.daily.results import Daily, day_of, joined_days
from game.formats.errors import FormatError
from game.formats.history import HandRecord, read_days, read_page, write_days, write_page
from game.formats.links import read_match_link
from game.formats.settings import (
    MOST_RULE_SETS,
    Settings,
    read_settings,
    with_rule_sets_of,
    write_settings,
)
from game.match.faces import Cast
from game.match.kinds import CAREER, DAILY, LINKED, OWN, STORED, MatchKind
from game.match.players import Players, Sharing, is_shared
from game.match.state import MatchState, read_save, write_save
from game.ports import Database, Storage, StorageError, World
from game.rules.match import Length, ScoreSheet
from game.rules.options import Rules
from game.storage.document import Document
from game.storage.forfeits import Forfeits, forfeit_of, joined_forfeits
from game.storage.history import History
from game.storage.notices import Notice, NoticeKind

IMPORTING = "importing"
"""The key of an import that is under way."""
AS_HOST, AS_GUEST = "room/as-host", "room/as-guest"
_SAVES = (partial(read_save, known_levels=LEVELS), write_save)


class Profile:
    def __init__(
        self, storage: Storage, database: Database, world: World, tell: Callable[[Notice], None]
    ) -> None:
        self.storage, self.world, self.tell = storage, world, tell
        settings = (partial(read_settings, known_levels=LEVELS), write_settings)
        self.stored_settings = Document(
            storage, "settings", settings, NoticeKind.SETTINGS_SET_ASIDE, tell, with_rule_sets_of
        )
        self.matches = {
            key: Document(storage, key, _SAVES, NoticeKind.MATCH_SET_ASIDE, tell)
            for kind in STORED.values()
            if (key := kind.saved_as)
        }
        self.own, self.linked, daily, self.challenge, _ = self.matches.values()
        past = NoticeKind.HISTORY_SET_ASIDE
        self.days = Document(storage, "daily", (read_days, write_days), past, tell, joined_days)
        self.daily = Daily(daily, self.days, world, partial(self.begin, DAILY))
        self.learning = Document(
            storage, "learning", (read_learning, write_learning), past, tell, Learning.joined
        )
        self.reviews = Document(
            storage, "reviews", (read_summaries, write_summaries), past, tell, Summaries.joined
        )
        self.forfeits: Document[Forfeits] = Document(
            storage, "forfeits", (read_page, write_page), past, tell, joined_forfeits
        )
        self.stars = Document(storage, "career", (read_stars, write_stars), past, tell, best_of)
        self.documents: list[Document[Any]] = [
            self.stored_settings,
            self.days,
            self.learning,
            self.stars,
            self.forfeits,
            *self.matches.values(),
        ]
        """Those that a backup holds."""
        self.history = History(storage, database, tell)
        self.settings = Settings()
        self.refresh_settings()

    def match(self, kind: MatchKind) -> Document[MatchState]:
        return self.matches[kind.saved_as or ""]

    @property
    def learnt(self) -> Learning:
        return self.learning.load() or Learning()

    @property
    def is_newcomer(self) -> bool:
        return not self.learnt.lesson and self.own.load() is None

    def refresh_settings(self) -> None:
        self.settings = self.stored_settings.load() or self.settings

    def change(self, **changes: Any) -> None:
        """Change some settings, keeping whatever another tab has done to the others."""
        self.refresh_settings()
        self.settings = replace(self.settings, **changes)
        self.stored_settings.save(self.settings)

    def keep_rules(self, name: str, rules: Rules) -> bool:
        """Save `rules` under `name`, unless the list is full."""
        self.refresh_settings()
        sets = dict(self.settings.rule_sets) | {name: rules}
        if len(sets) > MOST_RULE_SETS:
            return False
        self.change(rule_sets=tuple(sets.items()))
        return True

    def forget_rules(self, name: str) -> None:
        self.refresh_settings()
        self.change(rule_sets=tuple(kept for kept in self.settings.rule_sets if kept[0] != name))

    def unfinished(self, kind: MatchKind) -> MatchState | None:
        save = self.match(kind).load()
        return save if save and not save.score_sheet.winners() else None

    def begin_match(self, length: Length | None = None) -> None:
        """Replace the player's own match with a new one under the chosen settings."""
        chosen = self.settings
        match = ScoreSheet(chosen.match.rules, length or chosen.match.length)
        self._begin_own(
            chosen.players, match, Sharing(chosen.helps, chosen.quick_passes), chosen.cast
        )

    def begin_rematch(self, like: MatchState) -> None:
        self._begin_own(like.players, replace(like.match, results=()), like.sharing, like.cast)

    def _begin_own(self, players: Players, match: ScoreSheet, sharing: Sharing, cast: Cast) -> None:
        save = MatchState.begin(self.world.new_seed(), players, match)
        save = replace(save, begun=self.world.time(), cast=cast)
        self.begin(OWN, replace(save, sharing=sharing) if is_shared(players) else save)

    def begin(self, kind: MatchKind, save: MatchState) -> None:
        """Put a new match in the slot of its kind. A hand left there is forfeited."""
        if forfeit := self.forfeit(kind):
            self.forfeits.save(joined_forfeits([forfeit], self.forfeits.load() or ()))
        self.save_again()
        self.match(kind).save(save)

    def keep_result(self, kind: MatchKind, save: MatchState | None) -> None:
        """Store the stars or the daily result that a match has earned, unless they are stored."""
        if save and kind is DAILY:
            self.daily.record(save)
        elif save and (stage := STAGES.get(save.stage)):
            stars = self.stars.load() or {}
            if (won := stage.stars(save.score_sheet)) > stars.get(stage.name, 0):
                self.stars.save(stars | {stage.name: won})

    def save_again(self) -> None:
        """Store what the storage had no room for, in this visit or in one before."""
        for document in self.documents:
            document.save_again()
        self.keep_result(CAREER, self.match(CAREER).load())
        if (save := self.daily.match.load()) and day_of(save) not in self.daily.results():
            self.keep_result(DAILY, save)

    def forfeit(self, kind: MatchKind) -> HandRecord | None:
        return forfeit_of(self.match(kind).load(), self.world.time())

    def follow_link(self, query: Mapping[str, str]) -> bool:
        """Begin the match that a link names, unless it is begun. A bad link is reported."""
        try:
            wanted = read_match_link(query, LEVELS)
        except FormatError as error:
            self.tell(Notice(NoticeKind.BAD_LINK, error))
            return False
        self.take_up(LINKED, wanted)
        return True

    def take_up(self, kind: MatchKind, wanted: MatchState) -> None:
        """Put `wanted` in the slot of its kind, unless it is begun there."""
        saved = self.match(kind).load()
        if saved is None or saved.set_up != wanted.set_up:
            self.begin(kind, replace(wanted, begun=self.world.time()))

    def current_challenge(self) -> MatchState | None:
        """A finished one stays on offer until a match of the player's own is begun after it."""
        save, own = self.challenge.load(), self.own.load()
        is_old = save and own and save.score_sheet.winners() and own.begun > save.begun
        return None if is_old else save

    def stored_room(self) -> str:
        """Give the key of the room that this browser was last in, or nothing."""
        with suppress(StorageError):
            return next((key for key in (AS_HOST, AS_GUEST) if self.storage.get(key)), "")
        return ""

    def is_due(self, what: str, days: int) -> bool:
        """Tell whether `what` was not done in the last `days`, and if so note that now it is."""
        key, now = f"once/{what}", self.world.time()
        try:
            last = self.storage.get(key) or "0"
            if last.isdecimal() and 0 <= now - int(last) < days * 86_400:
                return False
            self.storage.set(key, str(now))
        except StorageError:
            return False
        return True
