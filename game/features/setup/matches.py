"""The buttons that begin a match or go on from one, and those that open a page about it."""

from collections.abc import Callable

from game.i18n.names import Names
from game.local import LocalMatch
from game.match.kinds import LINKED, OWN, MatchKind
from game.rules.match import QUICK, ScoreSheet
from game.storage.profile import Profile
from game.storage.recorder import StoredMatch
from game.ui import pages
from game.ui.screens import Screens


class Matches:
    def __init__(self, profile: Profile, screens: Screens) -> None:
        self._profile, self._screens, self._sheet = profile, screens, screens.sheet
        self.actions: dict[str, Callable[[str], None]] = {
            "new": lambda _value: self._ask_new(),
            "quick": lambda _value: self._ask_new("quick"),
            "discard": self._begin,
            "continue": lambda _value: self._sit(OWN),
            "continue-linked": lambda _value: self._sit(LINKED),
            "rules": lambda _value: self._open_rules(),
            "keys": lambda _value: self._sheet.open(lambda: pages.keys_page(self._match().rules)),
            "settings": lambda _value: self._sheet.open(
                lambda: pages.settings_page(profile.settings, self._match().rules)
            ),
            "again": self._at_the_table(self._rematch),
            "take-over": self._at_the_table(lambda game: screens.sit(game.recorder)),
            "last-trick": lambda _value: self._open_last_trick(),
        }

    def _at_the_table(self, action: Callable[[LocalMatch], None]) -> Callable[[str], None]:
        return lambda _value: action(self._screens.game) if self._screens.game else None

    def _sit(self, kind: MatchKind) -> None:
        self._screens.sit(StoredMatch(self._profile, kind))

    def _ask_new(self, kind: str = "") -> None:
        if self._profile.unfinished(OWN):
            self._sheet.open(lambda: pages.discard_question(kind, bool(self._profile.forfeit(OWN))))
        else:
            self._begin(kind)

    def _begin(self, kind: str) -> None:
        self._profile.begin_match(QUICK if kind == "quick" else None)
        self._sit(OWN)

    def _rematch(self, game: LocalMatch) -> None:
        if game.recorder.kind is OWN and not game.recorder.has_moved_elsewhere():
            self._profile.begin_rematch(game.save)
            self._sit(OWN)
        else:
            self._screens.to_menu()
            self._ask_new()

    def _match(self) -> ScoreSheet:
        """Give the match at the table, or else the one that the menu would start."""
        settings, table = self._profile.settings, self._screens.table
        return table.scene.sheet if table else settings.match

    def _open_rules(self) -> None:
        match, profile = self._match(), self._profile
        self._sheet.open(
            lambda: pages.rules_page(match.rules, match.length, Names(profile.settings))
        )

    def _open_last_trick(self) -> None:
        if (table := self._screens.table) and (scene := table.scene).view.table.last_trick:
            self._sheet.open(
                lambda: pages.last_trick_page(scene, self._screens.painter.names(scene))
            )
