"""The page that leads to the puzzles, the player's own mistakes and the lessons."""

from datetime import date

from game.features.coach.course import PuzzleFilter
from game.features.coach.intents import (
    ChooseDifficulty,
    ChooseTheme,
    CoachCommand,
    SolvePuzzles,
    TakeLesson,
)
from game.features.coach.learning import Learning
from game.features.coach.lesson import FIRST, LESSONS
from game.features.coach.pages.mistakes import MistakesDue
from game.features.coach.puzzles import DIFFICULTIES, RULE_THEMES, THEMES
from game.features.coach.words.exercises import difficulty_name, theme_name
from game.i18n.language import _, ngettext
from game.i18n.switches import preset_name
from game.streaks import streak
from game.ui.dialog import Page
from game.ui.dom import Node, h
from game.ui.widgets import button, choices, dropdown, icon


def learn_page(chosen: PuzzleFilter, learnt: Learning, today: date, mistakes: Node) -> Page:
    sections = [_todays(learnt, today), mistakes, _puzzles(chosen, learnt), _lessons(learnt)]
    return Page(_("Lessons and puzzles"), sections)


def mistakes_section(due: MistakesDue) -> Node:
    habit = button(CoachCommand.HABIT, _("A habit to work on"), kind="quiet", id="open-habit")
    actions = h("div.actions", due.start(), habit)
    return h("section.rule", h("h3", _("Your mistakes")), due.line(), actions)


def _todays(learnt: Learning, today: date) -> Node:
    done, days = today in learnt.days, streak(learnt.days, today)
    state = _("Solved! There is a new one tomorrow.") if done else _("The same for everyone.")
    run = ngettext("Solved {n} day in a row.", "Solved {n} days in a row.", days).format(n=days)
    label = _("Solve it again") if done else _("Solve it")
    return h(
        "section.rule",
        h("h3", _("Today’s puzzle")),
        h("p", " ".join((state, run)) if days > 1 else state, id="today", data_done=done),
        button(
            CoachCommand.TODAYS_PUZZLE, label, kind="" if done else "primary", id="todays-puzzle"
        ),
    )


def _puzzles(chosen: PuzzleFilter, learnt: Learning) -> Node:
    puzzles = chosen.puzzles()
    solved = sum(puzzle.position in learnt.puzzles for puzzle in puzzles)
    levels = [("", _("Any")), *((name, difficulty_name(name)) for name in DIFFICULTIES)]
    themes = [("", _("Any")), *((name, theme_name(name)) for name in (*THEMES, *RULE_THEMES))]
    tally = _("Solved: {n} of {total}").format(n=solved, total=len(puzzles))
    if later := len(
        {position for _day, position in learnt.skipped} & {p.position for p in puzzles}
    ):
        tally += " · " + _("Skipped, to come back: {n}").format(n=later)
    start = _("Solve them again") if solved == len(puzzles) else _("Next puzzle")
    return h(
        "section.rule",
        h("h3", _("Puzzles")),
        h("p", _("Find the way to go out first, however the others’ cards lie.")),
        choices(
            "puzzle-difficulty", _("Difficulty"), levels, chosen.difficulty, make=ChooseDifficulty
        ),
        dropdown("puzzle-theme", _("Theme"), themes, chosen.theme, make=ChooseTheme),
        h("p.help", tally, id="solved"),
        h("progress", value=solved, max=len(puzzles), aria_labelledby="solved"),
        button(SolvePuzzles(chosen.theme, chosen.difficulty), start, id="next-puzzle"),
    )


def _lessons(learnt: Learning) -> Node:
    def offer(preset: str) -> Node:
        done = icon("check").set(aria_hidden=None, role="img", aria_label=_("Finished"))
        label = (preset_name(preset), done if preset in learnt.presets else None)
        return button(TakeLesson(preset), *label, id=f"lesson-{preset}")

    again = _("Take the lesson again") if learnt.lesson else _("Take the lesson")
    return h(
        "section.rule",
        h("h3", _("Lessons")),
        h("p", _("The rules in six short positions, about three minutes.")),
        button(TakeLesson(FIRST), again, id="take-lesson"),
        h("p", _("What changes at other tables, in a minute or two each.")),
        h("div.lessons", *(offer(preset) for preset in LESSONS if preset != FIRST)),
    )
