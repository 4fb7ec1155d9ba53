"""The page that leads to the puzzles and the lessons, and the coach's part of the statistics."""

from datetime import date

from game.estimate import in_runs
from game.features.coach.course import PuzzleFilter
from game.features.coach.intents import ChooseDifficulty, ChooseTheme, CoachCommand, TakeLesson
from game.features.coach.learning import Learning, ReviewSummary
from game.features.coach.lesson import FIRST, LESSONS
from game.features.coach.progress import commonest_fault, loss_a_decision
from game.features.coach.puzzles import DIFFICULTIES, RULE_THEMES, THEMES
from game.features.coach.words.advice import mistake_count, mistake_name
from game.features.coach.words.exercises import difficulty_name, theme_name
from game.features.daily.results import streak
from game.i18n.language import _, decimal, ngettext
from game.i18n.names import hand_count
from game.i18n.switches import preset_name
from game.ui.charts import band_chart
from game.ui.dialog import Page
from game.ui.dom import Node, h
from game.ui.widgets import button, choices, dropdown, icon


def learn_page(chosen: PuzzleFilter, learnt: Learning, today: date) -> Page:
    return Page(_("Learn"), [_todays(learnt, today), _puzzles(chosen, learnt), _lessons(learnt)])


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
    start = _("Solve them again") if puzzles and solved == len(puzzles) else _("Next puzzle")
    return h(
        "section.rule",
        h("h3", _("Puzzles")),
        h("p", _("Find the way to go out first, however the others’ cards lie.")),
        choices(
            "puzzle-difficulty", _("Difficulty"), levels, chosen.difficulty, make=ChooseDifficulty
        ),
        dropdown("puzzle-theme", _("Theme"), themes, chosen.theme, make=ChooseTheme),
        h("p.help", tally, id="solved"),
        h("progress", value=solved, max=len(puzzles) or 1, aria_labelledby="solved"),
        button(CoachCommand.PUZZLES, start, id="next-puzzle", disabled=not puzzles),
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


def progress(summaries: list[ReviewSummary], sure: bool) -> list[Node | None]:
    """Draw the points lost a decision. `sure` tells whether the figures are measured."""
    if not summaries:
        return [h("p", _("There was nothing to decide."))]
    mean, runs = loss_a_decision(summaries), in_runs(summaries, loss_a_decision)
    figure = h("b", decimal(mean.value, 3), id="loss")
    over = _("Over your latest {hands}. Lower is better.").format(hands=hand_count(len(summaries)))
    caption = _("Points lost a decision over time. The band is the likely range.")
    habit = _("No mistakes. Well played!")
    if commonest := commonest_fault(summaries):
        habit = _("Your commonest kind of mistake: {kind} ({count}).").format(
            kind=mistake_name(commonest[0]).lower(), count=mistake_count(commonest[1])
        )
    return [
        h("div.headline", h("p", figure, " ", _("points lost a decision")), h("p.help", over)),
        band_chart(caption, runs) if len(runs) > 1 else None,
        h("p", habit, id="habit"),
        None
        if sure
        else h("p.help", _("Its figures are less sure with these rules or this position.")),
    ]
