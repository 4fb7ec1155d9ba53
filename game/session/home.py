"""Everything the player keeps between visits: the settings and the saved matches."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from game.bots.levels import LEVELS
from game.records.errors import FormatError
from game.records.links import read_match_link
from game.records.save import Save, read_save, write_save
from game.records.settings import MOST_RULE_SETS, Settings, read_settings, write_settings
from game.rules.match import Match
from game.session.notices import Notice, Topic
from game.session.ports import Storage
from game.session.slot import Slot


class Home:
    def __init__(
        self, storage: Storage, new_seed: Callable[[], str], tell: Callable[[Notice], None]
    ) -> None:
        self._new_seed, self._tell = new_seed, tell
        saves = (partial(read_save, known_levels=LEVELS), write_save)
        settings = (partial(read_settings, known_levels=LEVELS), write_settings)
        self._settings = Slot(storage, "settings", settings, Topic.SETTINGS_SET_ASIDE, tell)
        self.own = Slot(storage, "match", saves, Topic.MATCH_SET_ASIDE, tell)
        self.linked = Slot(storage, "linked-match", saves, Topic.MATCH_SET_ASIDE, tell)
        self.settings = Settings()
        self.refresh_settings()

    def refresh_settings(self) -> None:
        self.settings = self._settings.load() or self.settings

    def change(self, **changes: Any) -> None:
        """Change some settings, keeping whatever another tab has done to the others."""
        self.refresh_settings()
        self.settings = replace(self.settings, **changes)
        self._settings.save(self.settings)

    def keep_rules(self, name: str) -> bool:
        """Save the chosen rules under `name`, unless the list is full."""
        self.refresh_settings()
        sets = dict(self.settings.rule_sets) | {name: self.settings.rules}
        if len(sets) > MOST_RULE_SETS:
            return False
        self.change(rule_sets=tuple(sets.items()))
        return True

    def forget_rules(self, name: str) -> None:
        self.refresh_settings()
        self.change(rule_sets=tuple(kept for kept in self.settings.rule_sets if kept[0] != name))

    def unfinished_match(self) -> Save | None:
        save = self.own.load()
        return save if save and not save.sheet.winners() else None

    def begin_match(self) -> Slot[Save]:
        """Replace the player's own match with a new one under the chosen settings."""
        rules = self.settings.rules
        levels = self.settings.levels[: rules.players - 1]
        self.own.load()
        self.own.save(Save.begin(self._new_seed(), levels, Match(rules, self.settings.length)))
        return self.own

    def begin_rematch(self, like: Save) -> None:
        self.own.save(Save.begin(self._new_seed(), like.levels, replace(like.match, results=())))

    def follow_link(self, query: Mapping[str, str]) -> Slot[Save] | None:
        """Resume the match that a link names, or else begin it. A bad link is reported."""
        try:
            wanted = read_match_link(query, LEVELS)
        except FormatError as error:
            self._tell(Notice(Topic.BAD_LINK, error))
            return None
        saved = self.linked.load()
        if saved is None or _identity(saved) != _identity(wanted):
            self.linked.save(wanted)
        return self.linked


def _identity(save: Save) -> tuple[object, ...]:
    return save.seed, save.levels, save.match.rules
