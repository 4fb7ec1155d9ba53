"""The pages drawn from the whole history: the list of hands, the statistics and the record."""

from collections.abc import Callable
from functools import partial

from game.features.coach.actions import Coach
from game.features.coach.progress import LATEST
from game.features.history import pages
from game.features.profile.figures import HandFilter
from game.features.profile.pages import record, statistics
from game.features.profile.rated_hands import weighing
from game.features.profile.rating import RatedHand
from game.features.profile.record import counting
from game.features.profile.workings import Record
from game.formats.history import HandRecord
from game.i18n.language import _
from game.i18n.names import Names
from game.ports import Clock, Work
from game.storage.ledger import Ledger
from game.storage.profile import Profile
from game.tasks import Progress
from game.ui.dialog import Dialog, Page
from game.ui.dom import Js, Node
from game.ui.progress import SlowContent

_LISTED = 20


class Past:
    def __init__(
        self,
        profile: Profile,
        sheet: Dialog,
        clock: Clock,
        coach: Coach,
        open_entry: Callable[[HandRecord], None],
    ) -> None:
        self._profile, self._sheet, self._clock, self._coach = profile, sheet, clock, coach
        self._history, self._open_entry, self._filter = profile.history, open_entry, HandFilter()
        self.actions: dict[str, Callable[[str], None]] = {
            "games": lambda _value: self._open_games(),
            "statistics": lambda _value: self._open_statistics(),
            "record": lambda _value: self._open_record(),
        }

    def _open_games(self) -> None:
        entries: dict[int, HandRecord] = {}
        listed = _LISTED

        def listing(progress: Progress) -> Work[int]:
            nonlocal entries
            ledger = yield from self._history.opening(progress)
            entries = yield from ledger.at(range(len(ledger))[-listed:])
            return len(ledger)

        def list_more(_value: str) -> None:
            nonlocal listed
            listed += min(listed, 10 * _LISTED)
            self._sheet.refresh()

        def section(total: int) -> list[Node]:
            return [pages.hand_list(entries, total, Names(self._profile.settings))]

        awaited = SlowContent(self._sheet, self._clock, listing, _("Reading your hands…"))
        actions = {
            "more-hands": list_more,
            "past-hand": lambda at: self._open_entry(entries[int(at)]),
        }

        def draw() -> Page:
            parts = awaited.drawn((self._history.edition, listed), section, stale=True)
            return pages.games_page(parts)._replace(actions=actions)

        self._sheet.open(draw)

    def _open_statistics(self) -> None:
        def opening(progress: Progress) -> Work[Ledger]:
            ledger = yield from self._history.opening(progress)
            if len(ledger) and not any(map(self._filter.takes, ledger.index.sorts)):
                last = ledger.index.sort_at(-1)
                self._filter = HandFilter(last.rules.players, assisted=last.assisted)
            return ledger

        def pick(name: str, value: str) -> None:
            kind: Js = type(getattr(self._filter, name))
            self._filter = self._filter._replace(**{name: kind(value)})
            self._sheet.refresh()

        def figures(ledger: Ledger) -> list[Node]:
            def decisions() -> Node:
                return self._coach.progress(
                    ledger.at(ledger.index.latest(self._filter.takes, LATEST))
                )

            names = Names(self._profile.settings)
            return statistics.sections(ledger.index, self._filter, names, decisions)

        awaited = SlowContent(self._sheet, self._clock, opening, _("Reading your hands…"))
        actions = {f"filter-{name}": partial(pick, name) for name in HandFilter._fields}
        self._sheet.open(lambda: Page(_("Statistics"), awaited.drawn(0, figures), actions=actions))

    def _open_record(self) -> None:
        profile, sheet, clock = self._profile, self._sheet, self._clock

        def rating(progress: Progress) -> Work[list[RatedHand]]:
            return (yield from weighing(profile, (yield from self._history.opening()), progress))

        def totals(progress: Progress) -> Work[Record]:
            return (yield from counting(profile, (yield from self._history.opening()), progress))

        rated = SlowContent(sheet, clock, rating, _("Weighing your deals…"), "weighing")
        counted = SlowContent(sheet, clock, totals, _("Reading your hands…"))

        def draw() -> Page:
            parts = [*rated.drawn(0, record.rating), *counted.drawn(0, record.totals)]
            return Page(_("Rating and record"), parts)

        sheet.open(draw)
