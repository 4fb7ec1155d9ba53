"""Everything the player keeps between visits: the settings, the matches and the history."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from game.formats.codec import Format
from game.formats.errors import FormatError
from game.formats.links import read_match_link
from game.formats.match import MATCH
from game.formats.settings import MOST_RULE_SETS, SETTINGS, Settings, with_rule_sets_of
from game.match.ids import Id, new_id
from game.match.info import LINKED, OWN, MatchKind
from game.match.players import Sharing, is_shared, with_faces
from game.match.state import MatchState
from game.ports import Database, Storage, StorageError, World
from game.rules.match import Length, ScoreSheet
from game.rules.options import Rules
from game.storage.document import Document
from game.storage.forfeits import FORFEITS, forfeit_of
from game.storage.history import History
from game.storage.notices import Notice, NoticeKind
from game.storage.parts import Mergeable, StoragePart

T = TypeVar("T")
IMPORTING = "importing"
"""The key of an import that is under way."""


class _OwnIds(Mergeable[frozenset[str]]):
    """The ids by which others know the player. Each device draws one, and a merge keeps all."""

    key, empty = "player", frozenset[str]()
    format = Format[frozenset[str]](frozenset[Id], 1, key="ids")

    def join(self, one: frozenset[str], other: frozenset[str]) -> frozenset[str]:
        return one | other


OWN_IDS = _OwnIds()


def completed(state: MatchState, settings: Settings) -> MatchState:
    """Give a match the faces and titles of `settings`, where it has none of its own."""
    titles = state.titles if state.titles.ready_made else settings.titles_under(state.sheet.rules)
    return replace(state, players=with_faces(state.players, settings.face), titles=titles)


class Profile:
    """The player's stored data, as one tab sees it."""

    def __init__(
        self,
        storage: Storage,
        database: Database,
        world: World,
        tell: Callable[[Notice], None],
        parts: Sequence[StoragePart] = (),
    ) -> None:
        """Open the profile. `parts` are what the features add to it."""
        self.storage, self.world, self.tell = storage, world, tell
        self._part_of = {kind: part for part in parts for kind in part.kinds}
        self.kinds = [kind for kind in (OWN, LINKED, *self._part_of) if kind.saved_as]
        """The kinds of match that have a slot, which is a key of the storage."""
        self.mergeables: list[Mergeable[Any]] = [
            OWN_IDS,
            FORFEITS,
            *(one for part in parts for one in part.documents),
        ]
        self.stored_settings = Document(
            storage, "settings", SETTINGS, NoticeKind.SETTINGS_SET_ASIDE, tell, with_rule_sets_of
        )
        slot = partial(Document, unreadable=NoticeKind.MATCH_SET_ASIDE, tell=tell)
        self._matches = {
            kind: slot(storage, kind.saved_as, MATCH, complete=self._completed)
            for kind in self.kinds
        }
        self._others = {
            one: Document(
                storage, one.key, one.format, NoticeKind.HISTORY_SET_ASIDE, tell, one.join
            )
            for one in self.mergeables
        }
        self.documents: list[Document[Any]] = [
            self.stored_settings,
            *self._others.values(),
            *self._matches.values(),
        ]
        self.history = History(storage, database, tell)
        self.settings = Settings()
        self.refresh_settings()

    # Documents

    def document(self, which: Mergeable[T]) -> Document[T]:
        return self._others[which]

    def get(self, which: Mergeable[T]) -> T:
        """Load a document's value, which is its empty one if nothing is stored."""
        return self.document(which).load() or which.empty

    def add(self, which: Mergeable[T], more: T) -> None:
        """Join `more` to a document, and store it if that changes it."""
        if (joined := which.join(before := self.get(which), more)) != before:
            self.document(which).save(joined)

    def save_again(self) -> None:
        """Store what the storage had no room for, in this visit or in one before."""
        for document in self.documents:
            document.save_again()
        for kind, part in self._part_of.items():
            if kind.saved_as and (state := self.match(kind).load()):
                part.keep_result(self, state, is_new=False)

    def keep_result(self, kind: MatchKind, state: MatchState) -> None:
        """Store what the hand that has just ended has earned."""
        if part := self._part_of.get(kind):
            part.keep_result(self, state, is_new=True)

    def own_id(self) -> str:
        """Give the id by which others know the player. It is drawn when first wanted."""
        if not self.get(OWN_IDS):
            self.add(OWN_IDS, frozenset({new_id(self.world)}))
        return min(self.get(OWN_IDS))

    def is_due(self, what: str, days: int) -> bool:
        """Tell whether `what` was not done in the last `days`, and if so note that now it is."""
        try:
            last = self.storage.get(f"once/{what}") or "0"
        except StorageError:
            return False
        is_recent = last.isdecimal() and 0 <= self.world.time() - int(last) < days * 86_400
        return not is_recent and self.mark_done(what)

    def mark_done(self, what: str) -> bool:
        """Note that `what` is done now, and tell whether that could be stored."""
        try:
            self.storage.set(f"once/{what}", str(self.world.time()))
        except StorageError:
            return False
        return True

    # Settings

    def refresh_settings(self) -> None:
        """Catch up with what another tab, or an import, has done to the settings."""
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

    # Matches

    def match(self, kind: MatchKind) -> Document[MatchState]:
        """Give the slot of a kind of match."""
        return self._matches[kind]

    def unfinished(self, kind: MatchKind) -> MatchState | None:
        """Give the match in the slot of `kind`, unless it is over."""
        state = self.match(kind).load()
        return state if state and not state.is_over else None

    def begin(self, kind: MatchKind, state: MatchState) -> None:
        """Put a new match in its slot, with an id and a time. A hand left there is forfeited."""
        if forfeit := forfeit_of(self.match(kind).load(), kind, self.world.time()):
            self.add(FORFEITS, (forfeit,))
        self.save_again()
        state = replace(state, id=state.id or new_id(self.world), begun=self.world.time())
        self.match(kind).save(self._completed(state))

    def would_forfeit(self, kind: MatchKind) -> bool:
        """Tell whether a new match in that slot would cost the player a rated hand."""
        forfeit = forfeit_of(self.match(kind).load(), kind, 0)
        return forfeit is not None and not forfeit.assisted

    def begin_match(self, length: Length | None = None, settings: Settings | None = None) -> None:
        """Replace the player's own match with a new one, under `settings` or the stored ones."""
        chosen = settings or self.settings
        sheet, players = (
            ScoreSheet(chosen.match.rules, length or chosen.match.length),
            chosen.players,
        )
        sharing = Sharing(chosen.helps, chosen.quick_passes) if is_shared(players) else Sharing()
        seed = self.world.new_seed()
        self.begin(OWN, MatchState.begin(seed, players, sheet, sharing=sharing, in_character=True))

    def begin_rematch(self, like: MatchState) -> None:
        """Replace the player's own match with a new one, set up like `like`."""
        kept = {name: getattr(like, name) for name in ("sharing", "in_character", "titles")}
        sheet = replace(like.sheet, results=())
        self.begin(OWN, MatchState.begin(self.world.new_seed(), like.players, sheet, **kept))

    def follow_link(self, query: Mapping[str, str]) -> bool:
        """Begin the match that a link names, unless it is begun. A bad link is reported."""
        try:
            wanted = read_match_link(query, self.settings.face)
        except FormatError as error:
            self.tell(Notice(NoticeKind.BAD_LINK, error))
            return False
        self.take_up(LINKED, wanted)
        return True

    def take_up(self, kind: MatchKind, wanted: MatchState) -> None:
        """Put `wanted` in the slot of its kind, unless it is begun there."""
        saved = self.match(kind).load()
        if saved is None or saved.set_up != wanted.set_up:
            self.begin(kind, wanted)

    def _completed(self, state: MatchState) -> MatchState:
        return completed(state, self.settings)
