"""What the lesson, the puzzles and the retries ask, and what they say at the end."""

from typing import NamedTuple

from game.coach.guide import LessonStanding, PuzzleStanding, RetryStanding
from game.i18n.coaching import advice_text, grade_name, move_name, objection_text, remark_on
from game.i18n.language import _
from game.i18n.names import Names
from game.rules.titles import Title
from game.rules.view import View
from game.table.scene import Scene


class Wording(NamedTuple):
    heading: str
    subheading: str
    task: str
    verdict: str
    moral: str


def difficulty_name(difficulty: str) -> str:
    return {"easy": _("Easy"), "medium": _("Medium"), "hard": _("Hard")}[difficulty]


def theme_name(theme: str) -> str:
    return {
        "control": _("Keep the lead"),
        "bait": _("Win the lead back"),
        "split": _("Split a group"),
        "wait": _("Wait"),
        "joker": _("Time the joker"),
    }[theme]


def wording(scene: Scene, names: Names) -> Wording | None:
    """Word the exercise on the table, if it is one."""
    if (standing := scene.standing) is None:
        return None
    count = _("{n} of {total}").format(n=scene.set_up.step[0], total=scene.set_up.step[1])
    if isinstance(standing, LessonStanding):
        title, moral, *tasks = _lesson(names)[standing.topic]
        return Wording(_("Lesson"), count, tasks[min(standing.stage, len(tasks) - 1)], title, moral)
    if isinstance(standing, PuzzleStanding):
        return _puzzle(standing, scene.view, names, scene.assisted)
    if isinstance(standing, RetryStanding):
        return _retry(standing, count, names)
    raise TypeError(standing)


def _puzzle(standing: PuzzleStanding, view: View, names: Names, hinted: bool) -> Wording:
    heading = _("Puzzle {n}").format(n=standing.number)
    if not standing.flawless:
        task = _("That lets them in. Play on to see how, or start again.")
    elif any(move.seat == view.seat for move in view.table.moves):
        task = _("Right so far. Keep going.")
    else:
        task = _("Go out first, however their cards lie. The counter shows what they hold.")
    verdict, moral = _("Solved!"), _("Theme: {theme}.").format(theme=theme_name(standing.theme))
    if standing.over and not standing.flawless:
        verdict = _("{name} goes out first").format(name=names.seat(view.table.finished[0]))
        moral = _("There is a way that works against any cards.")
    elif hinted:
        verdict = _("Solved with a hint")
        moral = _("It will come round again, and counts once you solve it alone.")
    return Wording(heading, difficulty_name(standing.difficulty), task, verdict, moral)


def _retry(standing: RetryStanding, count: str, names: Names) -> Wording:
    original, attempt = standing.original, standing.attempt
    view = original.view
    task = _("Here you chose {move}. Find something better.")
    task = task.format(move=move_name(view, original.played.cards))
    verdict = moral = ""
    if attempt and attempt.grade:
        verdict = grade_name(attempt.grade)
        moral = objection_text(view, attempt.played.cards, attempt.flaw, names)
    elif attempt:
        verdict = remark_on(attempt) or _("That is the best move")
        moral = advice_text(attempt, names)
    return Wording(_("Retry"), count, task, verdict, moral)


def _lesson(names: Names) -> dict[str, tuple[str, ...]]:
    """For each topic: its title, what to take away, and then what to do at each move."""
    titles = {"first": names.title(Title.PRESIDENT), "last": names.title(Title.VAGABOND)}
    return {
        "beating": (
            _("Higher wins"),
            _(
                "Everyone else passed, so the trick is yours and you would lead the next. "
                "The 3 is lowest, and the 2 is highest, above the ace."
            ),
            _("The aim is to get rid of your cards. Beat the seven: pick a higher card and play."),
        ),
        "groups": (
            _("Match the number"),
            _("The lead may be one to four cards of a rank. Every answer must have as many."),
            _("Two sixes need two higher cards of one rank. Your lone king will not do."),
        ),
        "passing": (
            _("A pass is not the end"),
            _("You may pass to save good cards, and play again if the trick comes back to you."),
            _("You could beat the queen, but you never have to. Try passing."),
            _("After a pass you may come back in. Beat the king when your turn comes."),
        ),
        "joker": (
            _("The joker takes all"),
            _("One joker beats any play, and ends the trick at once. Save it for when it counts."),
            _("Three kings! A single card of yours beats them."),
        ),
        "going-out": (
            _("You are out first!"),
            _("The first out is {first} and scores most. The last is {last}.").format(**titles),
            _("You lead, and both jokers are gone, so your twos win. Play them to keep the lead."),
            _("Now any card will do as a lead. Go out with your five."),
        ),
        "exchange": (
            _("You know the game"),
            _("The second and third swap one card in the same way. Now climb to the top!"),
            _(
                "As {first} you get the two best cards of the {last}. Give back two that you "
                "do not want."
            ).format(**titles),
        ),
    }
