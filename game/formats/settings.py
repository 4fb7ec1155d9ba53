"""The player's choices, and their stored form (docs/contributors/formats.md)."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Annotated, Any

from game.formats.codec import Format, Json
from game.formats.fields import read_rules, require
from game.match.faces import FACES, OUTFITS, line_up
from game.match.info import TITLE_SETS, TitleNames
from game.match.players import (
    ME,
    MOST_SEATS,
    Face,
    LevelName,
    Name,
    Player,
    Players,
    against,
    bot,
    friend,
)
from game.match.typed_names import shortened
from game.rules.match import LONGEST, QUICK, Length, ScoreSheet
from game.rules.options import CLASSIC, SUGGESTED_HANDS, Rules, preset_of
from game.rules.titles import Title

MOST_RULE_SETS = 20
OPPONENTS = MOST_SEATS - 1

PICKS = {
    "language": ("", "es", "en", "fr"),
    "speed": ("normal", "slow", "fast"),
    "title_set": TITLE_SETS,
    "letters": ("", "KQJ", "RDV"),
    "outfit": ("", *OUTFITS),
    "face": FACES,
}
"""The settings that take one of a few words; the default comes first."""


def _for_each_opponent(filler: object = None) -> Callable[[tuple[Any, ...]], tuple[Any, ...]]:
    """Make a function that pads a list from a release with fewer seats, by default by its last."""

    def padded(items: tuple[Any, ...]) -> tuple[Any, ...]:
        require(0 < len(items) <= OPPONENTS, "seats")
        return (*items, *[items[-1] if filler is None else filler] * OPPONENTS)[:OPPONENTS]

    return padded


@dataclass(frozen=True, slots=True)
class Settings:
    """Everything that the player has chosen in the menu and the settings."""

    language: Annotated[str, PICKS["language"]] = ""
    """Empty to follow the browser."""
    speed: Annotated[str, PICKS["speed"]] = "normal"
    title_set: Annotated[str, PICKS["title_set"]] = "classic"
    titles_chosen: bool = False
    """Whether the player picked `title_set`. If not, the titles follow the rules."""
    auto_pass: bool = True
    auto_cut: bool = False
    by_suit: bool = False
    """Whether the hand is sorted by suit, under rules where suits count."""
    low_first: bool = False
    """Whether the weakest cards are held on the left."""
    four_colours: bool = False
    letters: Annotated[str, PICKS["letters"]] = ""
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
    name: Name = ""
    face: Face = FACES[0]
    outfit: Annotated[str, PICKS["outfit"]] = ""
    rivals: Annotated[tuple[Face, ...], lambda faces: line_up(*faces)] = FACES
    """Every face, in the order in which they take the other seats."""
    titles: tuple[Name, ...] = ("",) * len(Title)
    """The player's own word for each title, or empty for that of `title_set`."""
    own_titles: bool = True
    """Whether `titles` are in use. They are kept while a ready-made set is."""
    rules: Rules = CLASSIC
    house_rules: Rules | None = None
    """The last rules with no name that a preset or a saved set replaced."""
    length: Length = Length()
    takes_suggestion: bool = True
    """Whether a preset that suggests a length is played at that one. `length` is kept."""
    counts: tuple[Annotated[int, range(1, LONGEST + 1)], ...] = (30, 5)
    """The target and the number of hands to come back to."""
    levels: Annotated[tuple[LevelName, ...], _for_each_opponent()] = ("casual",) * OPPONENTS
    people: Annotated[tuple[bool, ...], _for_each_opponent(False)] = (False,) * OPPONENTS
    """For each seat from 1, whether a person takes it in place of a bot."""
    friends: Annotated[tuple[Name, ...], _for_each_opponent("")] = ("",) * OPPONENTS
    """Their names, which are kept while a bot has the seat."""
    rule_sets: tuple[tuple[Name, Rules], ...] = ()
    """Each serves at any number of players."""
    rule_set: Name = ""
    """The name of the one last chosen, since a preset or another set may have the same rules."""

    @property
    def players(self) -> Players:
        """Who would sit where in a new match."""
        others, (own, *faces) = range(self.rules.players - 1), line_up(self.face, then=self.rivals)
        if not any(self.people[at] for at in others):
            return against(self.levels[: len(others)], faces=(own, *faces))
        return Player(ME, self.name, own), *(
            friend(self.friends[at], face) if self.people[at] else bot(face, self.levels[at])
            for at, face in zip(others, faces, strict=False)
        )

    @property
    def suggested_length(self) -> Length | None:
        """The length that the chosen preset is usually played at, if it has one."""
        hands = SUGGESTED_HANDS.get(preset_of(self.rules.effective) or "")
        return Length("hands", hands) if hands else None

    @property
    def match(self) -> ScoreSheet:
        """The match that would begin now. `rules` also remembers switches that cannot matter."""
        suggested = self.suggested_length if self.takes_suggestion else None
        return ScoreSheet(self.rules.effective, suggested or self.length)

    @property
    def typed_titles(self) -> tuple[str, ...]:
        return self.titles if self.own_titles else ("",) * len(Title)

    def title_set_under(self, rules: Rules) -> str:
        """Give the chosen titles, or else those that go with the preset of `rules`."""
        preset = preset_of(rules.effective)
        if self.titles_chosen or any(self.typed_titles) or preset is None:
            return self.title_set
        return {"classic": "classic", "tycoon": "tycoon", "daifugo": "tycoon"}.get(preset, "scum")

    def titles_under(self, rules: Rules) -> TitleNames:
        """Give the names of the titles for a new match under `rules`."""
        typed = self.typed_titles
        return TitleNames(self.title_set_under(rules), typed if any(typed) else ())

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
    """Tell whether two sets of rules play alike, at the same number of players."""
    return rules.for_players(other.players).effective == other.effective


def with_rule_sets_of(other: Settings, settings: Settings) -> Settings:
    """Add the saved rules of `other`. Different rules under one name are both kept."""
    sets = dict(settings.rule_sets)
    for name, rules in other.rule_sets:
        names = (name, *(f"{shortened(name, 15)} ({n})" for n in range(2, len(sets) + 3)))
        sets.setdefault(next(n for n in names if same_game(sets.get(n, rules), rules)), rules)
    return replace(settings, rule_sets=tuple(sets.items()))


def _sound(settings: Settings) -> Settings:
    require(len(settings.titles) == len(Title), "titles")
    require(len(settings.counts) == 2, "counts")
    return settings


def _from_version_2(document: Json) -> Json:
    """Name the faces, which were numbers, and list the saved rules."""
    numbers = [document.get("face", 0), *document.get("rivals", [])]
    require(min(numbers) >= 0, "face")
    face, *rivals = (FACES[number] for number in numbers)
    sets = [*map(list, document.get("rule_sets", {}).items())]
    changed = {"face": face, "rivals": rivals, "rule_sets": sets}
    return {"titles_chosen": _were_titles_chosen(document)} | document | changed


def _were_titles_chosen(document: Json) -> bool:
    """Take a set of titles that the rules would not have brought for the player's choice."""
    known = {name: document[name] for name in ("title_set", "own_titles") if name in document}
    old = Settings(titles=tuple(document.get("titles", ())), **known)
    brought = old.title_set_under(read_rules(document.get("rules", {})))
    return old.title_set != brought or old.title_set == "dalmuti"


SETTINGS = Format[Settings](Settings, 3, {2: _from_version_2}, load=_sound)
TOGGLES = tuple(name for name, kind in Settings.__annotations__.items() if kind is bool)
