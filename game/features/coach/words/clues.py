"""The hints of an exercise, which come in steps: the idea, the card and the line."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.features.coach.grades import MistakeKind
from game.features.coach.ideas import Idea
from game.features.coach.words.advice import mistake_name, move_name
from game.i18n.language import _
from game.i18n.names import Names
from game.rules.cards import Cards
from game.rules.view import View
from game.table.coach import Advice, Clue


class ExerciseHint(NamedTuple):
    """A move that is advised, with words of its own."""

    cards: Cards
    text: Callable[[View, Names], str]

    def words(self, view: View, names: Names) -> str:
        return self.text(view, names)


def in_steps(clue: Clue, *moves: Advice) -> list[Advice | Clue]:
    """Number the hints, so that the player knows when there is another."""

    def numbered(number: int, hint: Advice | Clue, view: View, names: Names) -> str:
        step = _("Hint {n}/{total}:").format(n=number, total=1 + len(moves))
        return f"{step} {hint.words(view, names)}"

    later = (
        ExerciseHint(move.cards, partial(numbered, n, move)) for n, move in enumerate(moves, 2)
    )
    return [Clue(partial(numbered, 1, clue)), *later]


def idea_clue(idea: Idea) -> Clue:
    return Clue(lambda _view, _names: _idea_text(idea))


def _idea_text(idea: Idea) -> str:
    return {
        Idea.GO_OUT: _("You can go out at once."),
        Idea.CUT: _("You need not beat that play to take the trick."),
        Idea.NO_ANSWER: _("You cannot answer this, but your chance will come."),
        Idea.WAIT: _("Being able to answer does not mean that you should."),
        Idea.END_TRICK: _("The extra rule lets you end this trick and lead the next."),
        Idea.REVERSE: _("Think what would happen if low cards beat high ones."),
        Idea.LOCK: _("You can limit the suits that they may answer with."),
        Idea.OUTNUMBER: _("You may lay more cards than there are to beat."),
        Idea.RUN: _("Cards of different ranks can go together here."),
        Idea.WILD: _("A wild card can make a group larger."),
        Idea.JOKER: _("A joker need not be kept for the end."),
        Idea.SPLIT: _("One of your groups can go in parts."),
        Idea.KEEP_LEAD: _("Look for a play that nobody can answer, so that you lead next."),
        Idea.GET_BACK_IN: _("Let them answer if they can, and keep what gets you back in."),
    }[idea]


def no_way_clue() -> Clue:
    return Clue(lambda _view, _names: _("No sure way out is left. Start again to look for it."))


def mistake_clue(kind: MistakeKind) -> Clue:
    """Say what kind of mistake the player made in this position."""

    def words(_view: View, _names: Names) -> str:
        return _("Your mistake here was {kind}.").format(kind=mistake_name(kind).lower())

    return Clue(words)


def pass_then(line: tuple[Cards, ...]) -> ExerciseHint:
    """Advise a pass, with the plays by which the player may then go out."""

    def words(view: View, _names: Names) -> str:
        plays = " → ".join(move_name(view, play) for play in line)
        return _("Pass. You still go out first, for example with {line}.").format(line=plays)

    return ExerciseHint((), words)
