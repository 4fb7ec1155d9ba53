"""The player's choices, and their stored form (docs/formats.md)."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any

from game.formats import fields
from game.match.faces import FACES, OUTFITS, Cast, is_cast, line_up
from game.match.players import MOST_SEATS, Player, Players, Sharing, against
from game.match.typed_names import shortened, tidy_name
from game.rules.match import LONGEST, QUICK, Length, ScoreSheet
from game.rules.options import CLASSIC, SUGGESTED_HANDS, Rules, preset_of
from game.rules.titles import Title

VERSION = 2
MOST_RULE_SETS = 20
OPPONENTS = MOST_SEATS - 1

PICKS = {
    "language": ("", "es", "en", "fr"),
    "speed": ("normal", "slow", "fast"),
    "title_set": ("classic", "dalmuti", "scum", "tycoon"),
    "letters": ("", "KQJ", "RDV"),
    "outfit": ("", *OUTFITS),
}
"""The settings that take one of a few words; the default comes first."""
TOGGLES = (
    "auto_pass",
    "auto_cut",
    "by_suit",
    "low_first",
    "four_colours",
    "to_the_right",
    "sound",
    "vibrate",
    "banter",
    "counter",
    "shortcuts",
    "tutor",
    "own_titles",
    "titles_chosen",
    "takes_suggestion",
    *Sharing._fields,
)
_BY_SEAT = ("levels", "people", "friends")


@dataclass(frozen=True, slots=True)
class Settings:
    language: str = ""
    """Empty to follow the browser."""
    speed: str = "normal"
    title_set: str = "classic"
    titles_chosen: bool = False
    """Whether the player picked `title_set`. If not, the titles follow the rules."""
    auto_pass: bool = True
    auto_cut: bool = False
    by_suit: bool = False
    """Whether the hand is sorted by suit, under rules where suits count."""
    low_first: bool = False
    """Whether the weakest cards are held on the left."""
    four_colours: bool = False
    letters: str = ""
    """The indexes of the king, queen and jack; empty for those of the language."""
    to_the_right: bool = False
    """Whether the seats are drawn so that play runs anticlockwise."""
    sound: bool = True
    vibrate: bool = True
    banter: bool = True
    """Whether the rivals have their say."""
    counter: bool = False
    shortcuts: bool = True
    tutor: bool = False
    helps: bool = False
    quick_passes: bool = False
    name: str = ""
    face: int = 0
    outfit: str = ""
    rivals: tuple[int, ...] = tuple(range(FACES))
    """Every face, in the order in which they take the other seats."""
    titles: tuple[str, ...] = ("",) * len(Title)
    """The player's own word for each title, or empty for that of `title_set`."""
    own_titles: bool = True
    """Whether `titles` are in use. They are kept while a ready-made set is."""
    rules: Rules = CLASSIC
    house_rules: Rules | None = None
    """The last rules with no name that a preset or a saved set replaced."""
    length: Length = Length()
    takes_suggestion: bool = True
    """Whether a preset that suggests a length is played at that one. `length` is kept."""
    counts: tuple[int, ...] = (30, 5)
    """The target and the number of hands to come back to."""
    levels: tuple[str, ...] = ("casual",) * OPPONENTS
    people: tuple[bool, ...] = (False,) * OPPONENTS
    """For each seat from 1, whether a person takes it in place of a bot."""
    friends: tuple[str, ...] = ("",) * OPPONENTS
    """Their names, which are kept while a bot has the seat."""
    rule_sets: tuple[tuple[str, Rules], ...] = ()
    """Each serves at any number of players."""
    rule_set: str = ""
    """The name of the one last chosen, since a preset or another set may have the same rules."""

    @property
    def players(self) -> Players:
        """Who would sit where in a new match."""
        others = range(self.rules.players - 1)
        if not any(self.people[at] for at in others):
            return against(self.levels[: len(others)])
        return Player(name=self.name), *(
            Player(name=self.friends[at]) if self.people[at] else Player(self.levels[at])
            for at in others
        )

    @property
    def cast(self) -> Cast:
        return line_up(self.face, self.rivals)[: self.rules.players]

    @property
    def suggested_length(self) -> Length | None:
        hands = SUGGESTED_HANDS.get(preset_of(self.rules.effective) or "")
        return Length("hands", hands) if hands else None

    @property
    def match(self) -> ScoreSheet:
        """The one that would begin now. `rules` also remembers switches that cannot matter."""
        suggested = self.suggested_length if self.takes_suggestion else None
        return ScoreSheet(self.rules.effective, suggested or self.length)

    @property
    def typed_titles(self) -> tuple[str, ...]:
        return self.titles if self.own_titles else ("",) * len(Title)

    def title_set_under(self, rules: Rules) -> str:
        """Culo, Trou du cul and Scum are all named after their last place."""
        preset = preset_of(rules.effective)
        if self.titles_chosen or any(self.typed_titles) or preset is None:
            return self.title_set
        return {"classic": "classic", "tycoon": "tycoon", "daifugo": "tycoon"}.get(preset, "scum")

    def would_repeat(self, match: ScoreSheet, players: Players) -> bool:
        """Tell whether a new match, or a quick one, would be set up like that one."""
        same_seats = [p.level for p in self.players] == [p.level for p in players]
        same_length = match.length in (self.match.length, QUICK)
        return same_seats and same_length and self.match.rules == match.rules.effective

    def set_called(self, rules: Rules) -> str | None:
        """Name the saved set that `rules` go by: the chosen one, or with no preset the first."""
        names = [name for name, kept in self.rule_sets if same_game(kept, rules)]
        if self.rule_set in names:
            return self.rule_set
        return names[0] if names and not preset_of(rules.effective) else None

    @property
    def preset(self) -> str | None:
        """The preset in force, unless its rules were chosen as a saved set."""
        return None if self.set_called(self.rules) else preset_of(self.rules.effective)


def same_game(rules: Rules, other: Rules) -> bool:
    return replace(rules, players=other.players).effective == other.effective


def with_rule_sets_of(other: Settings, settings: Settings) -> Settings:
    """Add the saved rules of `other`. Different rules under one name are both kept."""
    sets = dict(settings.rule_sets)
    for name, rules in other.rule_sets:
        names = (name, *(f"{shortened(name, 15)} ({n})" for n in range(2, len(sets) + 3)))
        sets.setdefault(next(n for n in names if same_game(sets.get(n, rules), rules)), rules)
    return replace(settings, rule_sets=tuple(sets.items()))


def write_settings(settings: Settings) -> str:
    document = {
        **{
            name: getattr(settings, name)
            for name in (
                *PICKS,
                *TOGGLES,
                "name",
                "rule_set",
                "face",
                "rivals",
                "titles",
                *_BY_SEAT,
            )
        },
        "rules": settings.rules.changes(),
        "house_rules": settings.house_rules and settings.house_rules.changes(),
        "length": fields.write_length(settings.length),
        "counts": settings.counts,
        "rule_sets": {name: rules.changes() for name, rules in settings.rule_sets},
    }
    return fields.write_document(VERSION, document)


def read_settings(text: str, known_levels: Collection[str]) -> Settings:
    """Raises FormatError for text that is not sound. A missing setting takes its default."""
    defaults = fields.read_document(write_settings(Settings()), VERSION)
    stored = fields.read_document(text, VERSION)
    document = defaults | stored
    if stored["version"] == 1:
        document |= _with_more_seats(document, defaults)
    simple: dict[str, Any] = {name: fields.field(document, name, bool) for name in TOGGLES}
    for name, choices in PICKS.items():
        simple[name] = fields.one_of(fields.field(document, name, str), choices, name)
    titles, levels = (
        fields.list_of(document, "titles", str),
        fields.list_of(document, "levels", str),
    )
    fields.require(len(titles) == len(Title), "titles")
    for name in _BY_SEAT:
        fields.require(len(fields.field(document, name, list)) == OPPONENTS, name)
    counts, house = fields.list_of(document, "counts", int), document["house_rules"]
    fields.require(len(counts) == 2 and all(1 <= n <= LONGEST for n in counts), "counts")
    rivals = fields.list_of(document, "rivals", int)
    fields.require(is_cast(rivals, FACES), "rivals")
    settings = Settings(
        **simple,
        rivals=rivals,
        counts=counts,
        face=fields.one_of(fields.field(document, "face", int), range(FACES), "face"),
        people=fields.list_of(document, "people", bool),
        friends=tuple(map(tidy_name, fields.list_of(document, "friends", str))),
        house_rules=None
        if house is None
        else fields.read_rules(fields.typed(house, dict, "rules")),
        name=tidy_name(fields.field(document, "name", str)),
        rule_set=tidy_name(fields.field(document, "rule_set", str)),
        titles=tuple(map(tidy_name, titles)),
        rules=fields.read_rules(fields.field(document, "rules", dict)),
        length=fields.read_length(fields.field(document, "length", dict)),
        levels=tuple(fields.one_of(level, known_levels, "level") for level in levels),
        rule_sets=tuple(
            (tidy_name(name), fields.read_rules(fields.typed(changes, dict, "rule_sets")))
            for name, changes in fields.field(document, "rule_sets", dict).items()
        ),
    )
    if "titles_chosen" in stored:
        return settings
    # Without that field, a set that the rules would not have brought is the player's choice.
    followed = settings.title_set == settings.title_set_under(settings.rules) != "dalmuti"
    return replace(settings, titles_chosen=not followed)


def _with_more_seats(document: dict[str, Any], defaults: dict[str, Any]) -> dict[str, Any]:
    """Version 1 had five opponents. The new seats go to bots of the last one's level."""
    lists = {name: fields.field(document, name, list) for name in _BY_SEAT}
    fillers = defaults | {"levels": lists["levels"][-1:] * OPPONENTS}
    return {name: five + fillers[name][5:] for name, five in lists.items() if len(five) == 5}
