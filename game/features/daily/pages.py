"""The page of the daily deal, and how the table shows it."""

from collections.abc import Callable
from datetime import date

from game.features.daily.intents import DailyCommand
from game.features.daily.results import Daily, DayResult, streak
from game.i18n.language import _, ngettext
from game.i18n.names import Names, ordinal, point_count
from game.match.state import MatchState
from game.rules.match import ScoreSheet
from game.rules.titles import Title, title
from game.table.scene import Scene
from game.ui import browser
from game.ui.dialog import Page
from game.ui.dom import Node, h
from game.ui.intl import day_name
from game.ui.table import result
from game.ui.table.match_view import MatchView, hand_heading
from game.ui.widgets import button, copy_box, send_buttons

_EMBLEMS = {Title.PRESIDENT: "🎩", Title.MINISTER: "💼", Title.WORKER: "👷", Title.VAGABOND: "🧦"}


class DailyView(MatchView):
    """Names the daily deal at the table, and leads from its result to the streak."""

    def headings(self, scene: Scene, names: Names) -> tuple[str, str]:
        return hand_heading(scene), self.subheading(scene, _("Daily deal"))

    def match_result(self, heading: Node, scene: Scene, names: Names) -> Node:
        onward = button(DailyCommand.RESULT, _("Your streak"), kind="primary", id="share-daily")
        return result.match_panel(heading, scene, names, onward)


def daily_page(daily: Daily, today: date, day: date, expert: Callable[[], list[Node]]) -> Page:
    """Show the result of `day`, if it has one, and what there is to play."""
    days, done = daily.results(), daily.is_done(today)
    count = streak(days, today)
    streak_text = ngettext("Streak: {n} day", "Streak: {n} days", count).format(n=count)
    date_line = h("p.help", day_name(day))
    parts = [h("div.headline", h("p", h("b", streak_text, id="streak")), date_line)]
    if daily.is_done(day):
        label = _("Your result. A new deal comes at midnight.") if done else _("Your result")
        parts += [_score(_("You scored {points}."), days[day].results), *expert()]
        parts += copy_box(label, _day_text(day, days[day], streak_text), 5)
        parts.append(h("div.actions", *send_buttons()))
    return Page(_("Daily deal"), [*parts, *_to_play(today, daily.unfinished(), done)], "question")


def experts_score(state: MatchState) -> list[Node]:
    """Show what the expert scored in `state`, a deal that it has played to the end."""
    text = _("With your cards, the expert scored {points}.")
    return [_score(text, state.score_sheet.results).set(id="experts-score")]


def _score(text: str, results: tuple[tuple[int, ...], ...]) -> Node:
    """Show the points in `text`, and a hat for the place in each hand."""
    hats = (h("span.hat", data_hat=title(order.index(0), 4).value) for order in results)
    points = point_count(ScoreSheet(results=results).scores()[0])
    return h("div.day-score", h("p", text.format(points=points)), *hats)


def _to_play(today: date, unfinished: date | None, done: bool) -> list[Node]:
    """Offer today's deal, and an earlier one that is unfinished."""
    parts, left = [], unfinished if unfinished != today else None
    if not done:
        what = _(
            "Three Classic hands against strong opponents, with the same cards for everyone today."
        )
        parts.append(h("p", what))
    if left:
        label = _("Finish the deal of {day}").format(day=day_name(left))
        parts.append(button(DailyCommand.FINISH, label, id="finish-daily"))
    if not done:
        label = _("Continue") if unfinished == today else _("Play today’s deal")
        parts.append(button(DailyCommand.PLAY, label, kind="primary", id="play-daily"))
    return parts


def _day_text(day: date, played: DayResult, streak_text: str) -> str:
    """Write a day's result for sharing."""
    scores = ScoreSheet(results=played.results).scores()
    outcome = [ordinal(sum(score > scores[0] for score in scores)), point_count(scores[0])]
    outcome += [_("Assisted")] * played.assisted
    emblems = "".join(_EMBLEMS[title(order.index(0), 4)] for order in played.results)
    heading = " · ".join((_("President"), _("Daily deal"), day.isoformat()))
    return f"{heading}\n{emblems} {' · '.join(outcome)}\n{streak_text}\n{browser.link('daily')}"
