"""The player's choices, and their stored form (docs/formats.md)."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any

from game.records import fields
from game.rules.match import Length
from game.rules.options import CLASSIC, Rules
from game.rules.titles import Title

VERSION = 1
LONGEST_NAME = 20
MOST_RULE_SETS = 20
OPPONENTS = 5

PICKS = {
    "language": ("", "es", "en", "fr"),
    "speed": ("normal", "slow", "fast"),
    "title_set": ("classic", "dalmuti", "scum"),
}
"""The settings that take one of a few words; the default comes first."""
TOGGLES = ("auto_pass", "sound", "counter", "shortcuts", "tutor")


@dataclass(frozen=True, slots=True)
class Settings:
    language: str = ""
    """Empty to follow the browser."""
    speed: str = "normal"
    title_set: str = "classic"
    auto_pass: bool = True
    sound: bool = True
    counter: bool = False
    shortcuts: bool = True
    tutor: bool = False
    name: str = ""
    titles: tuple[str, ...] = ("",) * len(Title)
    """The player's own word for each title, or empty for that of `title_set`."""
    rules: Rules = CLASSIC
    length: Length = Length()
    levels: tuple[str, ...] = ("casual",) * OPPONENTS
    rule_sets: tuple[tuple[str, Rules], ...] = ()


def tidy_name(text: str) -> str:
    """Keep a name to one short line of printable text."""
    printable = "".join(c for c in " ".join(text.split()) if c.isprintable() or c == "\u200d")
    return printable[:LONGEST_NAME].strip()


def with_rule_sets_of(other: Settings, settings: Settings) -> Settings:
    """Add the saved rules of `other`. Different rules under one name are both kept."""
    sets = dict(settings.rule_sets)
    for name, rules in other.rule_sets:
        names = (name, *(f"{name[:15]} ({n})" for n in range(2, len(sets) + 3)))
        sets[next(free for free in names if sets.get(free, rules) == rules)] = rules
    return replace(settings, rule_sets=tuple(sets.items()))


def write_settings(settings: Settings) -> str:
    document = {
        **{
            name: getattr(settings, name) for name in (*PICKS, *TOGGLES, "name", "titles", "levels")
        },
        "rules": settings.rules.changes(),
        "length": fields.write_length(settings.length),
        "rule_sets": {name: rules.changes() for name, rules in settings.rule_sets},
    }
    return fields.write_document(VERSION, document)


def read_settings(text: str, known_levels: Collection[str]) -> Settings:
    """Raises FormatError for text that is not sound. A missing setting takes its default."""
    defaults = fields.read_document(write_settings(Settings()), VERSION)
    document = defaults | fields.read_document(text, VERSION)
    simple: dict[str, Any] = {name: fields.field(document, name, bool) for name in TOGGLES}
    for name, choices in PICKS.items():
        simple[name] = fields.one_of(fields.field(document, name, str), choices, name)
    titles, levels = (
        fields.list_of(document, "titles", str),
        fields.list_of(document, "levels", str),
    )
    fields.require(len(titles) == len(Title), "titles")
    fields.require(len(levels) == OPPONENTS, "levels")
    return Settings(
        **simple,
        name=tidy_name(fields.field(document, "name", str)),
        titles=tuple(map(tidy_name, titles)),
        rules=fields.read_rules(fields.field(document, "rules", dict)),
        length=fields.read_length(fields.field(document, "length", dict)),
        levels=tuple(fields.one_of(level, known_levels, "level") for level in levels),
        rule_sets=tuple(
            (tidy_name(name), fields.read_rules(fields.typed(changes, dict, "rule_sets")))
            for name, changes in fields.field(document, "rule_sets", dict).items()
        ),
    )
