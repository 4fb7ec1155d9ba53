"""The buttons that begin a match or go on from one, and those that open a page about it."""

from collections.abc import Callable

from game.coach.lesson import STEPS
from game.rules.match import Match
from game.storage.profile import Profile
from game.table.live import Sitting
from game.table.scene import Kind
from game.ui import browser, pages
from game.ui.screens import Screens


class Matches:
    def __init__(self, profile: Profile, screens: Screens) -> None:
        self._profile, self._screens, self._table, self._sheet = (
            profile,
            screens,
            screens.table,
            screens.sheet,
        )
        self.actions: dict[str, Callable[[str], None]] = {
            "new": lambda _value: self._ask_new(),
            "discard": lambda _value: self._begin(),
            "continue": lambda _value: screens.sit(profile.own),
            "continue-linked": lambda _value: screens.sit(profile.linked),
            "rules": lambda _value: self._open_rules(),
            "keys": lambda _value: self._sheet.open(lambda: pages.keys_page(self._match().rules)),
            "settings": lambda _value: self._sheet.open(
                lambda: pages.settings_page(profile.settings)
            ),
            "again": self._at_the_table(self._rematch),
            "take-over": self._at_the_table(lambda sitting: screens.sit(sitting.slot)),
            "last-trick": self._at_the_table(self._open_last_trick),
            "onward": self._at_the_table(self._onward),
            "practise-again": self._at_the_table(self._practise_again),
            "show-answer": self._at_the_table(self._show_answer),
            "next-exercise": self._at_the_table(self._next_exercise),
        }

    def _at_the_table(self, action: Callable[[Sitting], None]) -> Callable[[str], None]:
        return lambda _value: action(self._table.sitting) if self._table.sitting else None

    def _ask_new(self) -> None:
        if self._profile.unfinished(self._profile.own):
            self._sheet.open(pages.discard_question)
        else:
            self._begin()

    def _begin(self) -> None:
        self._screens.sit(self._profile.begin_match())
        if self._profile.first_time("persist"):
            browser.ask_to_persist()

    def _rematch(self, sitting: Sitting) -> None:
        if not sitting.is_listening:
            return
        if sitting.slot is self._profile.own and not sitting.is_overtaken:
            self._profile.begin_rematch(sitting.save)
            self._screens.sit(sitting.slot)
        else:
            self._screens.to_menu()
            self._ask_new()

    def _onward(self, sitting: Sitting) -> None:
        scene = sitting.scene
        if scene.can_skip:
            sitting.skip_to_result()
        elif self._table.kind is not Kind.PRACTICE:
            sitting.next_hand()
        elif scene.standing:
            self._next_exercise(sitting)
        elif scene.phase.is_result:
            self._practise_again(sitting)

    def _practise_again(self, sitting: Sitting) -> None:
        if sitting.is_listening:
            self._screens.sit(self._profile.practice.restart())

    def _show_answer(self, sitting: Sitting) -> None:
        self._practise_again(sitting)
        self._table.command("hint", "")

    def _next_exercise(self, sitting: Sitting) -> None:
        practice = self._profile.practice
        if not sitting.is_listening or not sitting.scene.phase.is_result:
            return
        if practice.advance():
            self._screens.sit(practice.slot)
        elif practice.exercise is STEPS[-1]:
            self._screens.to_menu()
        else:
            self._screens.leave()

    def _match(self) -> Match:
        """Give the match at the table, or else the one that the menu would start."""
        settings, sitting = self._profile.settings, self._table.sitting
        return sitting.save.match if sitting else Match(settings.rules, settings.length)

    def _open_rules(self) -> None:
        match = self._match()
        self._sheet.open(lambda: pages.rules_page(match.rules, match.length, self._table.names))

    def _open_last_trick(self, sitting: Sitting) -> None:
        if sitting.scene.view.table.last_trick:
            self._sheet.open(lambda: pages.last_trick_page(sitting.scene, self._table.names))
