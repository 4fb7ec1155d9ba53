"""Today, and the page of an earlier day: each has that day's deal and its puzzle."""

from collections.abc import Callable
from datetime import date, timedelta
from typing import NamedTuple

from game.features.coach.intents import CoachCommand
from game.features.coach.learning import Learning
from game.features.coach.pages.mistakes import MistakesDue
from game.features.coach.puzzles import puzzle_of
from game.features.coach.words.exercises import difficulty_name
from game.features.daily.calendar import calendar
from game.features.daily.intents import PlayDeal, ShareDay, SolvePuzzle
from game.features.daily.results import DAILY, KINDS, SHEET, DailyDeals
from game.i18n.language import _, ngettext
from game.i18n.names import length_name, point_count
from game.match.info import MatchKind
from game.rules.match import ScoreSheet
from game.streaks import longest_streak, streak
from game.table.standings import place_by
from game.ui.dialog import Page
from game.ui.dom import Node, h
from game.ui.intl import day_name
from game.ui.sharing.result import place_of
from game.ui.widgets import button, icon, place_hat


class DayPages(NamedTuple):
    """Draws the pages from what is stored. `expert` draws the expert's score on the day shown."""

    daily: DailyDeals
    learnt: Learning
    today: date
    expert: Callable[[], list[Node]]

    def of_today(self, month: date, mistakes: Node, elsewhere: Node) -> Page:
        """Draw Today, with the calendar at `month`. `elsewhere` leads to other features."""
        today = self.today
        left = {kind: self.daily.unfinished(kind) for kind in KINDS}
        finish = {
            kind: self._finish(day, kind) for kind, day in left.items() if day and day != today
        }
        urgent = finish.pop(DAILY) if self.daily.carried_over() else None
        more = button(CoachCommand.LEARN, _("More puzzles"), kind="quiet", id="more-puzzles")
        deals = urgent, self._deal(today), *finish.values()
        tasks = self._streak(), *deals, self._puzzle(today, more), mistakes
        past = calendar(month, today, self.daily.results(), left.values(), self.learnt.days)
        return Page(_("Today"), [h("div.today-page", h("div.tasks", *tasks), past, elsewhere)])

    def of_day(self, day: date) -> Page:
        """Draw an earlier day. Yesterday has the streak too, while it is the streak's last day."""
        played = self.daily.on_time()
        ends_streak = (
            day == self.today - timedelta(1) and day in played and self.today not in played
        )
        tasks = self._streak() if ends_streak else None, self._deal(day), self._puzzle(day)
        return Page(day_name(day), [h("div.tasks", *tasks)], "question")

    def _play(self, day: date) -> PlayDeal:
        return PlayDeal(day, self.daily.would_be_late(day))

    def _finish(self, day: date, kind: MatchKind) -> Node:
        """Offer an unfinished deal, as the first thing to do if the streak rests on it."""
        if day == self.daily.carried_over():
            first = button(self._play(day), _("Finish yesterday’s deal"), kind="primary")
            return first.set(id="finish-daily", autofocus=True)
        label = _("Finish the deal of {day}").format(day=day_name(day))
        return button(self._play(day), label, kind="quiet", id=f"finish-{kind.name}")

    def _streak(self) -> Node:
        days, best = self.daily.streak(), longest_streak(self.daily.on_time())
        if self.daily.is_done(self.today):
            line = _("A new deal comes at midnight.")
        elif self.daily.carried_over():
            line = _("Yesterday’s deal still counts if you finish it today.")
        elif days:
            line = _("Play today’s deal to keep it going.")
        else:
            line = _("Play today’s deal to start a streak.")
        run = ngettext("{n} day in a row", "{n} days in a row", days).format(n=days)
        record = _("Best: {n}").format(n=best) if best > days else None
        if record and not days:
            line, record = f"{line} {record}", None
        words = h("p", h("b", run if days else day_name(self.today), id="streak"), " ", record)
        flame = h("span.flame", data_lit=self.daily.is_done(self.today))
        return h("div.run", flame, h("div", words, h("p.help", line)))

    def _deal(self, day: date) -> Node:
        daily, parts = self.daily, list[Node | None]()
        if is_done := daily.has_result(day):
            played = daily.results()[day]
            scores = played.sheet.scores()
            marks = [_("Assisted")] * played.assisted + [_("Played late")] * played.late
            detail = " · ".join((place_of(place_by(scores, 0), len(scores)), *marks))
            parts += [_score(_("You"), played.sheet), *self.expert()]
            parts.append(button(ShareDay(day), _("Share"), id="share-daily"))
        else:
            detail = length_name(SHEET.length)
            text = _("The same cards for everyone, against strong opponents.")
            if daily.would_be_late(day):
                text = _("This day has passed, so it is marked as late and is no part of a streak.")
            label = _("Continue") if day in map(daily.unfinished, KINDS) else _("Play")
            kind = "" if day == self.today and daily.carried_over() else "primary"
            play = button(self._play(day), label, kind=kind, id="play-daily", autofocus=bool(kind))
            parts += [h("p", text), play]
        return _task("deal", "calendar", _("Daily deal"), detail, is_done, parts)

    def _puzzle(self, day: date, more: Node | None = None) -> Node:
        puzzle, learnt, is_today = puzzle_of(day), self.learnt, day == self.today
        is_done = day in learnt.days or (not is_today and puzzle.position in learnt.puzzles)
        run = streak(learnt.days, day) if is_today else 0
        if not is_done:
            text = _("Find the way to go out first.")
        elif run > 1:
            text = ngettext("Solved {n} day in a row.", "Solved {n} days in a row.", run)
        else:
            text = _("Solved!") if day in learnt.days else _("Solved on another day.")
        kind = "primary" if self.daily.has_result(day) and not is_done else ""
        label = _("Solve it again") if is_done else _("Solve it")
        solve = button(SolvePuzzle(day), label, kind=kind, id="solve-puzzle")
        solve.set(autofocus=self.daily.has_result(day))
        parts = [h("p", text.format(n=run)), h("div.actions", solve, more)]
        return _task(
            "puzzle", "bulb", _("Puzzle"), difficulty_name(puzzle.difficulty), is_done, [*parts]
        )


def _task(
    key: str, sign: str, name: str, detail: str, is_done: bool, parts: list[Node | None]
) -> Node:
    done = icon("check").set(aria_hidden=None, role="img", aria_label=_("Done"))
    head = h("div.task-head", done if is_done else icon(sign), h("h3", name), h("p.help", detail))
    return h("section.day-task", head, *parts, id=f"day-{key}", data_done=is_done)


def mistakes_task(due: MistakesDue) -> Node | None:
    """Offer the player's own mistakes, on a day that has any."""
    if not (due.ready or due.is_done):
        return None
    parts = [due.line(), due.start()]
    return _task("mistakes", "restart", _("Your mistakes"), "", due.is_done, parts)


def experts_score(sheet: ScoreSheet) -> list[Node]:
    return [_score(_("The expert, with your cards"), sheet).set(id="experts-score")]


def _score(who: str, sheet: ScoreSheet) -> Node:
    """Show the points, and a hat for the place in each hand."""
    hats = (place_hat(one.index(0), len(one)) for one in sheet.results)
    return h("div.day-score", h("p", who), *hats, h("b", point_count(sheet.scores()[0])))
