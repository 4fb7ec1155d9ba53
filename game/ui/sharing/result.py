"""What is shared of a finished match. It has places and points, and never a card."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from game.i18n.language import _
from game.i18n.names import Names, ordinal, point_count
from game.match.players import is_shared
from game.rules.match import ScoreSheet
from game.rules.titles import Title, title
from game.table.standings import RankedPlayer, ShownPlayer, standings

_EMBLEMS = dict(zip(Title, "🎩💼🧢👷🧦", strict=True))
_MOST_HATS = 12


class SharedResult(NamedTuple):
    """The words and figures of a result's picture and of its text."""

    subject: tuple[str, ...]
    """What was played: the rules, or the daily deal and its date."""
    standings: tuple[RankedPlayer, ...]
    hats: tuple[Title, ...] = ()
    """The player's title in each hand."""
    among_people: bool = False
    remarks: tuple[str, ...] = ()
    query: str = ""
    """That of the link which leads into the game."""

    @property
    def outcome(self) -> tuple[str, str]:
        """Say how the player did or, where several people played, who won; and the points."""
        if not self.among_people:
            own = next(row for row in self.standings if row.who.is_own)
            return place_of(own.place, len(self.standings)), point_count(own.score)
        first, *tied = (row for row in self.standings if not row.place)
        if tied:
            verdict = _("A tie between {n} players").format(n=len(tied) + 1)
        else:
            verdict = _("{name} wins the match").format(name=first.who.name)
        return verdict, point_count(first.score)

    @property
    def shown_hats(self) -> tuple[Title, ...]:
        return () if self.among_people or len(self.hats) > _MOST_HATS else self.hats

    def text(self, link: str) -> str:
        emblems = "".join(_EMBLEMS[hat] for hat in self.shown_hats)
        outcome = f"{emblems} {' · '.join((*self.outcome, *self.remarks))}".strip()
        return "\n".join((" · ".join((_("President"), *self.subject)), outcome, link))


def place_of(place: int, players: int) -> str:
    return _("{place} of {total}").format(place=ordinal(place), total=players)


def as_others_read(names: Names) -> Names:
    """Call a player who has given no name “Me”, since “You” would be whoever is sent it."""
    return replace(names, settings=replace(names.settings, name=names.settings.name or _("Me")))


def result_on(sheet: ScoreSheet, names: Names, subject: Sequence[str]) -> SharedResult:
    """Give the result on a score sheet, for the seat that `names` calls its own."""
    seats, names = sheet.rules.players, as_others_read(names)
    rows = standings([ShownPlayer.at(seat, names) for seat in range(seats)], sheet.scores())
    hats = tuple(title(order.index(names.me), seats) for order in sheet.results)
    return SharedResult(tuple(subject), rows, hats, is_shared(names.players))
