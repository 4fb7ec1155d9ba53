"""What the lessons, the puzzles and the retries ask, and what they say at the end."""

from typing import NamedTuple

from game.features.coach.status import (
    CourseStatus,
    LessonStatus,
    PuzzleStatus,
    RetryStatus,
    SavedMistakeStatus,
)
from game.features.coach.words.advice import (
    advice_text,
    contrast_text,
    grade_name,
    move_name,
    objection_text,
    remark_on,
)
from game.features.coach.words.lessons import step_words
from game.features.coach.words.schedule import coming_back, went_wrong
from game.i18n.declared import say
from game.i18n.language import _
from game.i18n.names import Names
from game.i18n.switches import rules_name
from game.rules.options import CLASSIC, SWITCHES
from game.rules.view import View
from game.table.scene import Scene


class ExerciseWords(NamedTuple):
    """An exercise's headings and task, and the verdict and moral of its result."""

    heading: str
    subheading: str
    task: str
    verdict: str
    moral: str
    outlook: str = ""
    """When the exercise comes back."""


def difficulty_name(difficulty: str) -> str:
    return {"easy": _("Easy"), "medium": _("Medium"), "hard": _("Hard")}[difficulty]


def theme_name(theme: str) -> str:
    if theme in SWITCHES and (title := SWITCHES[theme].title):
        return say(title, CLASSIC)
    return {
        "control": _("Keep the lead"),
        "bait": _("Win the lead back"),
        "split": _("Split a group"),
        "wait": _("Wait"),
        "joker": _("Time the joker"),
    }[theme]


def exercise_words(scene: Scene, names: Names) -> ExerciseWords:
    """Word the exercise on the table."""
    if not isinstance(status := scene.exercise, CourseStatus):
        raise TypeError(status)
    count = _("{n} of {total}").format(n=status.step[0], total=status.step[1])
    if isinstance(status, LessonStatus):
        return _lesson(status, count, names)
    if isinstance(status, PuzzleStatus):
        return _puzzle(status, scene.view, names, scene.assisted)
    if isinstance(status, SavedMistakeStatus):
        return _own_mistake(status, count, names)
    if isinstance(status, RetryStatus):
        return _retry(status, count, names)
    raise TypeError(status)


def _lesson(status: LessonStatus, count: str, names: Names) -> ExerciseWords:
    title, moral, *tasks = step_words(status.topic, names)
    return ExerciseWords(_("Lesson"), count, tasks[min(status.stage, len(tasks) - 1)], title, moral)


def _puzzle(status: PuzzleStatus, view: View, names: Names, hinted: bool) -> ExerciseWords:
    heading = _("Puzzle {n}").format(n=status.number) if status.number else _("Today’s puzzle")
    if not status.flawless:
        task = _("That lets them in. Play on to see how, or start again.")
    elif any(move.seat == view.seat for move in view.table.moves):
        task = _("Right so far. Keep going.")
    elif status.theme in SWITCHES:
        rule = say(view.rules.choice(status.theme).meaning, view.rules)
        task = _("Go out first, with one more rule. {rule}").format(rule=rule)
    else:
        task = _("Go out first, however their cards lie. The counter shows what they hold.")
    verdict, moral = _("Solved!"), _("Theme: {theme}.").format(theme=theme_name(status.theme))
    if status.over and not status.flawless:
        verdict = _("{name} goes out first").format(name=names.seat(view.table.finished[0]))
        moral = _("There is a way that works against any cards.")
    elif hinted:
        verdict = _("Solved with a hint")
        moral = _("It will come round again, and counts once you solve it alone.")
        if not status.number:
            moral = _("It counts once you open it again and solve it alone.")
    return ExerciseWords(heading, difficulty_name(status.difficulty), task, verdict, moral)


def _own_mistake(status: SavedMistakeStatus, count: str, names: Names) -> ExerciseWords:
    """Word it as a retry, but tell which move was wrong only once a better one is found."""
    view, words = status.original.view, _retry(status, count, names)
    if view.gift:
        question = _("What do you give?")
    else:
        question = _("What is your move?") if view.turn == view.seat else _("Do you cut in?")
    before = _("Your move back then: {move}.").format(
        move=move_name(view, status.original.played.cards)
    )
    return ExerciseWords(
        _("Retry {n}/{total}").format(n=status.step[0], total=status.step[1]),
        rules_name(view.rules, names.settings),
        f"{went_wrong(status.age)} {question}",
        words.verdict,
        f"{before} {words.moral}" if status.flawless else words.moral,
        coming_back(status.wait),
    )


def _retry(status: RetryStatus, count: str, names: Names) -> ExerciseWords:
    original, attempt = status.original, status.attempt
    view = original.view
    if chosen := original.played.cards:
        task = _("Here you chose {move}. Find something better.").format(
            move=move_name(view, chosen)
        )
    else:
        task = _("Here you passed. Find something better.")
    verdict = moral = ""
    if attempt and attempt.grade:
        verdict = grade_name(attempt.grade)
        moral = objection_text(attempt, names)
    elif attempt:
        verdict = remark_on(attempt) or _("That is the best move")
        if attempt.is_best:
            moral = contrast_text(view, attempt.played, original.played, names, "")
        else:
            moral = advice_text(attempt, names)
    return ExerciseWords(_("Retry"), count, task, verdict, moral)
