"""Lists, numbers and dates, written by the browser's `Intl` in the player's language and region."""

import re
from datetime import date
from functools import cache

from pyscript import window

from game.i18n import language
from game.ui.dom import Js


@cache
def _format(code: str, kind: str, **options: object) -> Js:
    """Make a formatter for the browser's own variant of a language, or else for the usual one."""
    own = (tag for tag in window.navigator.languages if tag.startswith(f"{code}-"))
    locale = language.locale().replace("_", "-")
    return getattr(window.Intl, kind).new(next(own, locale), **options)


class IntlFormatter(language.Formatter):
    def listed(self, words: list[str]) -> str:
        return str(_format(language.current(), "ListFormat").format(window.Array.of(*words)))

    def number(self, value: float, digits: int) -> str:
        options = {"minimumFractionDigits": digits, "maximumFractionDigits": digits}
        return str(_format(language.current(), "NumberFormat", **options).format(value))


def moment(time: int) -> str:
    """Write the day and the time of day of so many seconds since 1970."""
    style = _format(language.current(), "DateTimeFormat", dateStyle="medium", timeStyle="short")
    return _with_french_first(str(style.format(time * 1000.0)))


def day_name(day: date, plain: bool = False) -> str:
    """Write a date. If `plain`, its day is a bare number in every language."""
    text = date_parts(day, dateStyle="long")
    return text if plain else _with_french_first(text)


def date_parts(day: date, **options: str) -> str:
    """Write the parts of a date that the `options` of `Intl.DateTimeFormat` ask for."""
    style = _format(language.current(), "DateTimeFormat", **options)
    return str(style.format(window.Date.new(day.year, day.month - 1, day.day)))


def first_weekday() -> int:
    """Give the day on which the player's week begins, from 1 for Monday, if the browser knows."""
    locale = window.Intl.Locale.new(window.Intl.DateTimeFormat.new().resolvedOptions().locale)
    return int(locale.getWeekInfo().firstDay) if hasattr(locale, "getWeekInfo") else 1


def _with_french_first(text: str) -> str:
    """Write the first of a month as "1er" in French, which `Intl` does not."""
    return re.sub(r"^1(?=\s)", "1er", text) if language.current() == "fr" else text
