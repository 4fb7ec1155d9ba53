"""A match: its length, and the results so far."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Annotated

from game.rules.options import CLASSIC, Rules
from game.rules.switches import exchange_limit
from game.rules.titles import Titles, points, titles_from

LENGTH_KINDS = ("points", "hands", "endless")
LONGEST = 999


@dataclass(frozen=True, slots=True)
class Length:
    """Play to `count` points, for `count` hands, or endlessly and with no score."""

    kind: Annotated[str, LENGTH_KINDS] = "points"
    count: Annotated[int, range(1, LONGEST + 1)] = 30

    @property
    def scored(self) -> bool:
        return self.kind != "endless"


QUICK = Length("hands", 3)


@dataclass(frozen=True, slots=True)
class ScoreSheet:
    """A match's rules, length and results. It holds no seed, so any seat may see it."""

    rules: Rules = CLASSIC
    length: Length = Length()
    results: tuple[tuple[int, ...], ...] = ()
    """For each finished hand, the seats in finishing order."""
    earlier_hands: int = 0
    """How many were played before `results`, if the seats have since changed or they grew long."""
    earlier_scores: tuple[int, ...] = ()
    """The points that each seat's player had from those."""
    earlier_order: tuple[int, ...] = ()
    """How the last of them finished, unless the number of seats has changed."""

    @property
    def played(self) -> int:
        """The number of finished hands."""
        return self.earlier_hands + len(self.results)

    @property
    def last_order(self) -> tuple[int, ...]:
        return self.results[-1] if self.results else self.earlier_order

    def after(self, order: tuple[int, ...]) -> "ScoreSheet":
        """Add a hand that the seats finished in `order`."""
        return replace(self, results=(*self.results, order))

    def running_scores(self) -> tuple[tuple[int, ...], ...]:
        """List each seat's total before the first hand and after every one."""
        opening = self.earlier_scores or (0,) * self.rules.players
        return _running_scores(opening, self.results, self.length.scored)

    def scores(self) -> tuple[int, ...]:
        return self.running_scores()[-1]

    def winners(self) -> tuple[int, ...]:
        """List the winners: nobody while the match goes on, and several seats if a tie stands."""
        scores = self.scores()
        best = tuple(seat for seat, score in enumerate(scores) if score == max(scores))
        if self.length.kind == "points":
            return best if max(scores) >= self.length.count and len(best) == 1 else ()
        if self.length.kind == "hands":
            return best if self.played >= self.length.count else ()
        return ()

    def next_titles(self) -> Titles | None:
        if not self.last_order or exchange_limit.forgets_titles(self.rules, self.played):
            return None
        return titles_from(self.last_order)


@lru_cache(maxsize=2)
def _running_scores(
    opening: tuple[int, ...], results: tuple[tuple[int, ...], ...], scored: bool
) -> tuple[tuple[int, ...], ...]:
    """Add up once, since every seat is drawn with its score after every move."""
    totals = [*opening]
    sheet = [tuple(totals)]
    for order in results:
        for place, seat in enumerate(order):
            totals[seat] += points(place, len(order)) * scored
        sheet.append(tuple(totals))
    return tuple(sheet)
