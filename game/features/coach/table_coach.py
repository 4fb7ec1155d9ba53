"""The coach at the table. Its reasoning is imported when first asked for, after the first deal."""

from collections.abc import Callable

from game.bots.levels import files_for
from game.data import Files
from game.i18n.names import Names
from game.rules.cards import Cards
from game.rules.view import View
from game.table.coach import Advice


class TableCoach:
    """Gives the table its hints and the tutor's warnings, as `game.table.coach.Coach` asks."""

    files: Files = files_for("expert")

    def hint(self, view: View) -> Advice:
        from game.features.coach.hints import hint

        return hint(view)

    def objection(self, view: View, cards: Cards) -> Callable[[Names], str] | None:
        from game.features.coach.grades import Grade, judge
        from game.features.coach.words.advice import objection_text

        if (judgement := judge(view, cards)).grade is not Grade.BAD_MISTAKE:
            return None
        return lambda names: objection_text(judgement, names)

    def likeness(self, view: View, cards: Cards) -> object:
        from game.features.coach.facts import identity

        return identity(view, cards)
