"""What each control of the menu and the settings does to the settings."""

from dataclasses import replace
from typing import Any

from game.records.settings import PICKS, TOGGLES, Settings, tidy_name
from game.rules.match import LONGEST, Length
from game.rules.options import CHOICES, PRESETS, Rules, preset_of

_USUAL_COUNT = {"points": 30, "hands": 5, "endless": 30}


def changes_for(settings: Settings, field: str, value: str | bool) -> dict[str, Any]:
    """Give the settings that change when `field` is set to `value`; none if it is unsound."""
    name, _, detail = field.partition("-")
    text = str(value)
    if name in TOGGLES or name in PICKS:
        fresh_titles = {"titles": Settings().titles} if name == "title_set" else {}
        return {name: value, **fresh_titles}
    if name == "rule":
        choice = next(choice for choice in CHOICES[detail] if str(choice) == text)
        return {"rules": settings.rules.with_changes({detail: choice})}
    if name == "preset":
        rules = replace(PRESETS[text], players=settings.rules.players)
        return {"rules": rules, "title_set": _title_set_for(settings, rules)}
    if name == "level":
        every = (text,) * len(settings.levels)
        return {"levels": _with(settings.levels, int(detail) - 1, text) if detail else every}
    if name == "length":
        return {"length": Length(text, _USUAL_COUNT[text])}
    if name == "count":
        digits = text.strip()
        sound = digits.isdecimal() and len(digits) < 9 and 1 <= int(digits) <= LONGEST
        return {"length": replace(settings.length, count=int(digits))} if sound else {}
    if name == "name":
        return {"name": tidy_name(text)}
    if name == "title":
        return {"titles": _with(settings.titles, int(detail), tidy_name(text))}
    return {}


def _title_set_for(settings: Settings, preset: Rules) -> str:
    """Let the titles follow the preset, unless the player has chosen others.

    Culo, Trou du cul and Scum are all named after their last place.
    """

    def usual(rules: Rules) -> str:
        return Settings().title_set if preset_of(rules) in (None, "classic") else "scum"

    chosen = any(settings.titles) or settings.title_set != usual(settings.rules)
    return settings.title_set if chosen else usual(preset)


def _with(items: tuple[str, ...], at: int, item: str) -> tuple[str, ...]:
    return (*items[:at], item, *items[at + 1 :])
