"""The page of the daily deal."""

from collections.abc import Callable
from datetime import date

from game.features.daily.results import Daily, streak
from game.features.history.pages import copy_box, send_buttons
from game.formats.history import DayResult
from game.i18n.language import _, ngettext
from game.i18n.names import ordinal, point_count
from game.match.state import MatchState
from game.rules.match import ScoreSheet
from game.rules.titles import Title, title
from game.ui import browser
from game.ui.dialog import Page
from game.ui.dom import Node, h
from game.ui.pages import forfeit_warning
from game.ui.widgets import button

_EMBLEMS = {Title.PRESIDENT: "🎩", Title.MINISTER: "💼", Title.WORKER: "👷", Title.VAGABOND: "🧦"}


def daily_page(daily: Daily, today: date, day: date, expert: Callable[[], list[Node]]) -> Page:
    """Show the result of `day`, if it has one, and what there is to play."""
    days, done = daily.results(), daily.is_done(today)
    count = streak(days, today)
    run = ngettext("Streak: {n} day", "Streak: {n} days", count).format(n=count)
    date_line = h("p.help", browser.day_name(day))
    parts = [h("div.headline", h("p", h("b", run, id="streak")), date_line)]
    if daily.is_done(day):
        label = _("Your result. A new deal comes at midnight.") if done else _("Your result")
        parts += [_score(_("You scored {points}."), days[day].results), *expert()]
        parts += copy_box(label, _day_text(day, days[day], run), 5)
        parts.append(h("div.actions", *send_buttons(browser.can_send())))
    return Page(_("Daily deal"), [*parts, *_to_play(today, daily.unfinished(), done)], "question")


def experts_score(save: MatchState) -> list[Node]:
    text = _("With your cards, the expert scored {points}.")
    return [_score(text, save.score_sheet.results).set(id="experts-score")]


def _score(text: str, results: tuple[tuple[int, ...], ...]) -> Node:
    hats = (h("span.hat", data_hat=title(order.index(0), 4).value) for order in results)
    points = point_count(ScoreSheet(results=results).scores()[0])
    return h("div.day-score", h("p", text.format(points=points)), *hats)


def _to_play(today: date, unfinished: date | None, done: bool) -> list[Node]:
    parts, left = [], unfinished if unfinished != today else None
    if not done:
        what = _(
            "Three Classic hands against strong opponents, with the same cards for everyone today."
        )
        parts.append(h("p", what))
    if left:
        label = _("Finish the deal of {day}").format(day=browser.day_name(left))
        parts.append(button("finish-daily", label, id="finish-daily"))
    if not done:
        label = _("Continue") if unfinished == today else _("Play today’s deal")
        parts.append(button("play-daily", label, kind="primary", id="play-daily"))
    return parts


def give_up_question(day: date, forfeits: bool) -> Page:
    text = _("The deal of {day}, which you have not finished, will be lost.")
    answers = h(
        "div.actions",
        button("close", _("Keep it"), id="keep", autofocus=True),
        button("begin-daily", _("Play"), kind="primary", id="discard"),
    )
    lost = h("p", text.format(day=browser.day_name(day)))
    return Page(_("Play today’s deal?"), [lost, *forfeit_warning(forfeits), answers], "question")


def _day_text(day: date, result: DayResult, run: str) -> str:
    scores = ScoreSheet(results=result.results).scores()
    outcome = [ordinal(sum(score > scores[0] for score in scores)), point_count(scores[0])]
    outcome += [_("Assisted")] * result.assisted
    emblems = "".join(_EMBLEMS[title(order.index(0), 4)] for order in result.results)
    heading = " · ".join((_("President"), _("Daily deal"), day.isoformat()))
    return f"{heading}\n{emblems} {' · '.join(outcome)}\n{run}\n{browser.link('daily')}"
