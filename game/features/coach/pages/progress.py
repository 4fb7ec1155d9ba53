"""Progress: the habit to work on, and the points lost a decision. Both fill themselves in."""

from collections.abc import Awaitable, Callable

from game.estimate import in_runs
from game.features.coach.habit import FEWEST_HANDS, HANDS, Habit, exercises_for, habit_in
from game.features.coach.intents import PractiseMistakes, SolvePuzzles
from game.features.coach.mistakes import SavedMistakes
from game.features.coach.progress import loss_a_decision, reviewed, summarise
from game.features.coach.summaries import REVIEWS, ReviewSummary
from game.features.coach.weighing import is_sure
from game.features.coach.words.advice import mistake_name
from game.features.coach.words.exercises import theme_name
from game.features.coach.words.habits import habit_advice
from game.formats.hand_record import HandRecord
from game.i18n.language import _, decimal, ngettext
from game.i18n.names import hand_count
from game.ui.charts import band_chart
from game.ui.dialog import Page
from game.ui.dom import Node, h
from game.ui.shell import Shell
from game.ui.widgets import button


def progress_sections(
    shell: Shell, latest: Callable[[], Awaitable[list[HandRecord]]]
) -> tuple[Node, Node]:
    """Give the habit, which rests on hands of every kind, and the figures of the `latest`."""
    habit, figures = (
        h("div.habit"),
        h("div.decision-figures", h("p.help", _("Reading your hands…"))),
    )
    section = h("section.rule", h("h3", _("Progress")), figures, id="your-progress")

    async def fill() -> None:
        await _fill_habit(shell, habit)
        hands = await latest()
        summaries = await summarise(hands, shell.profile.document(REVIEWS), _reporter(figures))
        figures.fill(*_figures(summaries, all(map(is_sure, {hand.rules for hand in hands}))))

    shell.clock.spawn(fill(), lambda: bool(section.element.isConnected))
    return h("section.rule", h("h3", _("A habit to work on")), habit), section


def habit_page(shell: Shell) -> Page:
    habit = h("div.habit")
    shell.clock.spawn(_fill_habit(shell, habit), lambda: bool(habit.element.isConnected))
    return Page(_("A habit to work on"), [habit], "question")


def _reporter(node: Node) -> Callable[[int, int], object]:
    text = _("The coach is reviewing hand {n} of {total}…")
    return lambda n, total: node.fill(h("p.help", text.format(n=n, total=total)))


async def _fill_habit(shell: Shell, node: Node) -> None:
    profile = shell.profile
    records = await (await profile.history.open()).latest(HANDS)
    parts: list[Node | None]
    if (missing := FEWEST_HANDS - len(records)) > 0:
        text = ngettext(
            "Play {n} more hand, and the coach will look for one.",
            "Play {n} more hands, and the coach will look for one.",
            missing,
        )
        parts = [h("p", text.format(n=missing), id="habit"), _puzzles("")]
    else:
        hands = await reviewed(records, profile.document(REVIEWS), _reporter(node))
        if habit := habit_in(hands):
            parts = _habit(habit, len(hands), await exercises_for(habit, hands, profile))
        else:
            text = _("None stands out: no clear mistake is repeated in your latest {hands}.")
            parts = [h("p", text.format(hands=hand_count(len(hands))), id="habit"), _puzzles("")]
    node.fill(*parts)


def _habit(habit: Habit, hands: int, exercises: SavedMistakes) -> list[Node | None]:
    count = ngettext(
        "It cost you points {n} time in your latest {hands}.",
        "It cost you points {n} times in your latest {hands}.",
        habit.times,
    ).format(n=habit.times, hands=hand_count(hands))
    parts: list[Node | None] = [
        h("p.habit-name", mistake_name(habit.kind), id="habit"),
        h("p", habit_advice(habit.kind)),
        h("p.help", count),
    ]
    if not exercises:
        done = h("p.help", _("None of those positions is left to practise today."))
        return [*parts, done, _puzzles(habit.theme)]

    start = button(PractiseMistakes(exercises), _("Practise those positions"), kind="primary")
    return [*parts, start.set(id="practise-habit")]


def _puzzles(theme: str) -> Node:
    label = _("Puzzles: {theme}").format(theme=theme_name(theme)) if theme else _("Solve puzzles")
    return button(SolvePuzzles(theme, ""), label, id="habit-puzzles")


def _figures(summaries: list[ReviewSummary], sure: bool) -> list[Node | None]:
    """Draw the points lost a decision. `sure` tells whether the figures are measured."""
    if not summaries:
        return [h("p", _("There was nothing to decide."))]
    mean, runs = loss_a_decision(summaries), in_runs(summaries, loss_a_decision)
    figure = h("b", decimal(mean.value, 3), id="loss")
    over = _("Over your latest {hands}. Lower is better.").format(hands=hand_count(len(summaries)))
    caption = _("Points lost a decision over time. The band is the likely range.")
    doubt = _("Its figures are less sure with these rules or this position.")
    return [
        h("div.headline", h("p", figure, " ", _("points lost a decision")), h("p.help", over)),
        band_chart(caption, runs) if len(runs) > 1 else None,
        None if sure else h("p.help", doubt),
    ]
