"""A month of daily deals: those played on time, those played late, and those missed."""

from collections.abc import Container
from datetime import date, timedelta

from game.features.daily.intents import OpenDay, ShowMonth
from game.features.daily.results import DayResult, Days, first_day
from game.i18n.language import _, capital
from game.table.standings import place_by
from game.ui.controls import tie
from game.ui.dom import Node, h
from game.ui.intl import date_parts, day_name, first_weekday
from game.ui.sharing.result import place_of
from game.ui.widgets import icon_button, place_hat


def calendar(
    month: date, today: date, days: Days, begun: Container[date | None], solved: Container[date]
) -> Node:
    """Draw the month that begins on `month`.

    `begun` has the days whose deal is unfinished, and `solved` those whose puzzle was solved.
    """
    following, earliest = (month + timedelta(31)).replace(day=1), first_day(days, today)
    before = ShowMonth((month - timedelta(1)).replace(day=1) if month > earliest else month)
    after = ShowMonth(following if following <= today else month)

    def turn(intent: ShowMonth, sign: str, label: str) -> Node:
        # One that can do nothing keeps the focus, which a disabled button would lose.
        is_idle = intent.day == month and "true"
        return icon_button(intent, sign, label, id=f"{sign}-month", aria_disabled=is_idle)

    name = capital(date_parts(month, month="long", year="numeric"))
    head = h(
        "div.month",
        turn(before, "previous", _("Previous month")),
        h("h3", name, id="month", aria_live="polite"),
        turn(after, "next", _("Next month")),
    )
    blanks = (month.isoweekday() - first_weekday()) % 7
    week = (month + timedelta(at - blanks) for at in range(7))
    weekdays = (h("span.weekday", date_parts(day, weekday="narrow")) for day in week)
    cells = [
        _cell(day, today, days.get(day), day in begun, day in solved)
        for day in (month + timedelta(at) for at in range((following - month).days))
    ]
    cells[0].style(column=blanks + 1)
    key = h(
        "p.help.key",
        h("span", _("On time"), data_played="on-time"),
        h("span", _("Late"), data_played="late"),
        h("span", _("Puzzle solved"), data_solved=True),
        aria_hidden="true",
    )
    grid = h("div.week", *weekdays, aria_hidden="true"), h("div.week", *cells)
    return h("section.calendar", head, *grid, key, id="calendar")


def _cell(
    day: date, today: date, result: DayResult | None, is_begun: bool, is_solved: bool
) -> Node:
    if day > today:
        return h("span.day", str(day.day))
    facts, hat, played = [_("Unfinished") if is_begun else _("Not played")], None, None
    if result and not (result.early and day == today):
        place = place_by(scores := result.sheet.scores(), 0)
        played = "late" if result.late else "on-time"
        hat = place_hat(place, len(scores))
        facts = [place_of(place, len(scores)), *[_("Played late")] * result.late]
    # The label must hold the number as it is shown.
    label = ", ".join((day_name(day, plain=True), *facts, *[_("Puzzle solved")] * is_solved))
    return h("button.day", str(day.day), hat, id=f"day-{day}", aria_label=label).set(
        data_intent=tie(OpenDay(day)),
        data_played=played,
        data_solved=is_solved,
        aria_current=day == today and "date",
    )
