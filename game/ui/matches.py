"""The buttons that begin a match or go on from one, and those that open a page about it."""

from collections.abc import Callable

from game.coach.lesson import STEPS
from game.rules.match import Match
from game.session.home import Home
from game.session.scene import Kind
from game.session.sitting import Sitting
from game.ui import browser, pages
from game.ui.stage import Stage


class Matches:
    def __init__(self, home: Home, stage: Stage) -> None:
        self._home, self._stage, self._table, self._sheet = home, stage, stage.table, stage.sheet
        self.actions: dict[str, Callable[[str], None]] = {
            "new": lambda _value: self._ask_new(),
            "discard": lambda _value: self._begin(),
            "continue": lambda _value: stage.sit(home.own),
            "continue-linked": lambda _value: stage.sit(home.linked),
            "rules": lambda _value: self._open_rules(),
            "keys": lambda _value: self._sheet.open(lambda: pages.keys_page(self._match().rules)),
            "settings": lambda _value: self._sheet.open(lambda: pages.settings_page(home.settings)),
            "again": self._at_the_table(self._rematch),
            "take-over": self._at_the_table(lambda sitting: stage.sit(sitting.slot)),
            "last-trick": self._at_the_table(self._open_last_trick),
            "onward": self._at_the_table(self._onward),
            "practise-again": self._at_the_table(self._practise_again),
            "show-answer": self._at_the_table(self._show_answer),
            "next-exercise": self._at_the_table(self._next_exercise),
        }

    def _at_the_table(self, action: Callable[[Sitting], None]) -> Callable[[str], None]:
        return lambda _value: action(self._table.sitting) if self._table.sitting else None

    def _ask_new(self) -> None:
        if self._home.unfinished(self._home.own):
            self._sheet.open(pages.discard_question)
        else:
            self._begin()

    def _begin(self) -> None:
        self._stage.sit(self._home.begin_match())
        if self._home.first_time("persist"):
            browser.ask_to_persist()

    def _rematch(self, sitting: Sitting) -> None:
        if not sitting.is_listening:
            return
        if sitting.slot is self._home.own and not sitting.is_overtaken:
            self._home.begin_rematch(sitting.save)
            self._stage.sit(sitting.slot)
        else:
            self._stage.to_menu()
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
            self._stage.sit(self._home.practice.restart())

    def _show_answer(self, sitting: Sitting) -> None:
        self._practise_again(sitting)
        self._table.command("hint", "")

    def _next_exercise(self, sitting: Sitting) -> None:
        practice = self._home.practice
        if not sitting.is_listening or not sitting.scene.phase.is_result:
            return
        if practice.advance():
            self._stage.sit(practice.slot)
        elif practice.exercise is STEPS[-1]:
            self._stage.to_menu()
        else:
            self._stage.leave()

    def _match(self) -> Match:
        """Give the match at the table, or else the one that the menu would start."""
        settings, sitting = self._home.settings, self._table.sitting
        return sitting.save.match if sitting else Match(settings.rules, settings.length)

    def _open_rules(self) -> None:
        match = self._match()
        self._sheet.open(lambda: pages.rules_page(match.rules, match.length, self._table.names))

    def _open_last_trick(self, sitting: Sitting) -> None:
        if sitting.scene.view.table.last_trick:
            self._sheet.open(lambda: pages.last_trick_page(sitting.scene, self._table.names))
