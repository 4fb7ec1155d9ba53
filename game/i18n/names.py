"""What the seats, titles, places and levels are called."""

from dataclasses import dataclass, replace

from game.formats.settings import Settings
from game.i18n.language import _, ngettext, pgettext
from game.match.faces import line_up
from game.match.players import FRIENDS, Players, is_shared
from game.rules.match import Length
from game.rules.options import Rules
from game.rules.titles import Title, title

RIVAL_NAMES = ("Leo", "Zaza", "Merlin", "Bruno", "Toni", "Mimi", "Coco", "Bao", "Zip", "Kiwi")
"""What the bot with each face is called, in any language."""


def ready_made_titles(title_set: str) -> tuple[str, ...]:
    """List a set's words in the order of `Title`."""
    if title_set == "dalmuti":
        return (
            _("Great Dalmuti"),
            _("Lesser Dalmuti"),
            _("Merchant"),
            _("Lesser Peon"),
            _("Great Peon"),
        )
    if title_set == "scum":
        return _("President"), _("Vice-President"), _("Neutral"), _("Vice-Scum"), _("Scum")
    if title_set == "tycoon":
        return pgettext("title", "Tycoon"), _("Rich"), _("Commoner"), _("Poor"), _("Beggar")
    return _("President"), _("Prime Minister"), _("Citizen"), _("Worker"), _("Vagabond")


@dataclass(frozen=True, slots=True)
class Names:
    settings: Settings
    players: Players = ()
    me: int = 0
    """The seat that is called "You", unless several people are playing."""

    faces: tuple[int, ...] = ()
    """Each seat's place in `CAST`, where they were chosen."""

    def under(self, rules: Rules) -> "Names":
        """Take the titles that go with `rules`."""
        title_set = self.settings.title_set_under(rules)
        return replace(self, settings=replace(self.settings, title_set=title_set))

    def face(self, seat: int) -> int:
        return (self.faces or line_up(self.settings.face))[seat]

    def outfit(self, seat: int) -> str:
        is_bot = self.players and self.players[seat].level
        return self.settings.outfit if self.face(seat) == self.settings.face and not is_bot else ""

    def seat(self, seat: int) -> str:
        if self.players and self.players[seat].name:
            return self.players[seat].name
        if seat == self.me and not is_shared(self.players):
            return self.settings.name or _("You")
        is_bot = self.players[seat].level if self.players else self.faces
        return RIVAL_NAMES[self.face(seat)] if is_bot else animal_name(self.face(seat))

    def title(self, which: Title) -> str:
        at = list(Title).index(which)
        return self.settings.typed_titles[at] or ready_made_titles(self.settings.title_set)[at]

    def title_at(self, place: int, players: int) -> str:
        return self.title(title(place, players))


def animal_name(face: int) -> str:
    first = _("Lion"), _("Fox"), _("Owl"), _("Bear"), _("Bull"), _("Cat")
    return (*first, _("Duck"), _("Panda"), _("Rabbit"), _("Koala"))[face]


def ordinal(place: int) -> str:
    return (_("1st"), _("2nd"), _("3rd"), _("4th"), _("5th"), _("6th"), _("7th"), _("8th"))[place]


def point_count(points: int) -> str:
    return ngettext("{n} point", "{n} points", points).format(n=points)


def hand_count(count: int) -> str:
    digits = f"{count:,}" if count > 9999 else str(count)
    return ngettext("{n} hand", "{n} hands", count).format(n=digits.replace(",", "\u202f"))


def length_name(length: Length) -> str:
    if length.kind == "points":
        return ngettext("To {n} point", "To {n} points", length.count).format(n=length.count)
    if length.kind == "hands":
        return hand_count(length.count)
    return _("No score")


def level_name(level: str) -> str:
    if level == FRIENDS:
        return _("With friends")
    return _levels()[level][0] if level in _levels() else _("Mixed")


def level_description(level: str) -> str:
    return _levels()[level][1]


def _levels() -> dict[str, tuple[str, str]]:
    return {
        "beginner": (_("Beginner"), _("Plays its lowest cards, and never plans.")),
        "casual": (_("Casual"), _("Keeps its groups whole and counts the top cards.")),
        "strong": (_("Strong"), _("Reads the table well, and errs only on close decisions.")),
        "expert": (_("Expert"), _("Learnt from millions of hands. It never sees your cards.")),
    }
