"""What the seats, titles, places and levels are called."""

from dataclasses import dataclass, replace

from game.formats.settings import Settings
from game.i18n.language import _, decimal, ngettext, pgettext
from game.match.faces import bot_name, line_up
from game.match.info import TitleNames
from game.match.players import FRIENDS, ME, Players, is_shared, people
from game.rules.match import Length
from game.rules.options import Rules
from game.rules.titles import Title, title

_NUMERALS = ("", " II", " III", " IV", " V", " VI", " VII", " VIII", " IX", " X", " XI", " XII")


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
    """Gives the names, faces and titles of a table, from its players and the settings."""

    settings: Settings
    players: Players = ()
    me: int = 0
    """The seat that is called "You", unless several people are playing."""

    titles: TitleNames = TitleNames()
    """Those of the match, where there is one."""

    def under(self, rules: Rules) -> "Names":
        """Take the titles that go with `rules`, unless the match has its own."""
        has_own = self.titles.ready_made
        return self if has_own else replace(self, titles=self.settings.titles_under(rules))

    def face(self, seat: int) -> str:
        return self.players[seat].face if self.players else line_up(self.settings.face)[seat]

    def outfit(self, seat: int) -> str:
        if not self.players:
            return self.settings.outfit if self.face(seat) == self.settings.face else ""
        player = self.players[seat]
        return self.settings.outfit if player.id == ME else player.outfit

    def seat(self, seat: int) -> str:
        """Name a player. A bot whose name a person has is told apart by a numeral."""
        if not (self.players and self.players[seat].level):
            return self._person(seat)
        taken = {self._person(one).casefold() for one in people(self.players)}
        name = self.players[seat].name or bot_name(self.face(seat))
        names = (name + numeral for numeral in _NUMERALS)
        return next(name for name in names if name.casefold() not in taken)

    def _person(self, seat: int) -> str:
        player = self.players[seat] if self.players else None
        if player and player.name:
            return player.name
        if seat == self.me and not is_shared(self.players):
            return self.settings.name or _("You")
        own_name = self.settings.name if player and player.id == ME else ""
        return own_name or animal_name(self.face(seat))

    def title(self, which: Title) -> str:
        settings, at = self.settings, list(Title).index(which)
        ready_made, typed = self.titles
        if not ready_made:
            ready_made, typed = settings.title_set, settings.typed_titles
        return "".join(typed[at : at + 1]) or ready_made_titles(ready_made)[at]

    def title_at(self, place: int, players: int) -> str:
        return self.title(title(place, players))


def animal_name(face: str) -> str:
    return {
        "lion": _("Lion"),
        "fox": _("Fox"),
        "owl": _("Owl"),
        "bear": _("Bear"),
        "bull": _("Bull"),
        "cat": _("Cat"),
        "duck": _("Duck"),
        "panda": _("Panda"),
        "rabbit": _("Rabbit"),
        "koala": _("Koala"),
        "pig": _("Pig"),
        "frog": _("Frog"),
        "penguin": _("Penguin"),
        "dog": _("Dog"),
    }[face]


def ordinal(place: int) -> str:
    """Write a place, counted from 0, as "1st" to "12th"."""
    first = _("1st"), _("2nd"), _("3rd")
    return first[place] if place < len(first) else _("{n}th").format(n=place + 1)


def point_count(points: int) -> str:
    return ngettext("{n} point", "{n} points", points).format(n=points)


def hand_count(count: int) -> str:
    return ngettext("{n} hand", "{n} hands", count).format(n=decimal(count, 0))


def more_count(count: int) -> str:
    """End a list of which `count` items are left out."""
    return ngettext("and {n} other", "and {n} others", count).format(n=count)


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
        "beginner": (_("Beginner"), _("Spends its best cards too soon, and never plans.")),
        "casual": (_("Casual"), _("Keeps its groups whole and counts the top cards.")),
        "strong": (_("Strong"), _("Reads the table well, and errs only on close decisions.")),
        "expert": (_("Expert"), _("Learnt from millions of hands. It never sees your cards.")),
    }
