"""Reads past matches, and opens their list and their score sheets."""

from collections.abc import Callable

from game.features.history import match_pages
from game.features.history.match_log import match_log
from game.features.history.match_pages import NamedMatch
from game.features.history.page_intents import ListCommand, MatchCommand, OpenHand, OpenMatch
from game.features.history.past_match import PastMatch, read_match
from game.formats.hand_record import HandRecord
from game.i18n.language import _
from game.i18n.switches import rules_name
from game.tasks import Progress
from game.ui.dialog import Page
from game.ui.dom import Node, h
from game.ui.feature import Feature
from game.ui.progress import SlowContent
from game.ui.sharing.panel import ResultPanel
from game.ui.sharing.result import SharedResult
from game.ui.shell import Shell

_LISTED = 10


class PastMatchPages:
    """Opens the pages of past matches. Each holds its own state and handler."""

    def __init__(self, shell: Shell, open_hand: Callable[[HandRecord], None]) -> None:
        self._shell, self._open_hand = shell, open_hand
        self._profile, self._dialog = shell.profile, shell.screens.dialog

    def open_list(self) -> None:
        history, wanted, listed = self._profile.history, _LISTED, list[NamedMatch]()
        known: dict[tuple[int, tuple[str, ...]], NamedMatch | None] = {}

        async def read(progress: Progress) -> tuple[int, int, bool]:
            archive = await history.open(progress)
            log, edition = await match_log(archive, progress), history.edition
            for ids in (latest := log.latest(wanted)):
                if (edition, ids) not in known:
                    match = await read_match(archive, ids)
                    known[edition, ids] = match and self._named(match)
            listed[:] = filter(None, (known[edition, ids] for ids in latest))
            return len(log), len(archive), len(log) > len(latest)

        def act(intent: ListCommand | OpenMatch) -> None:
            nonlocal wanted
            if isinstance(intent, OpenMatch):
                chosen = listed[intent.at]
                self._dialog.open(lambda: self._score_sheet(chosen))
            else:
                wanted += min(wanted, 5 * _LISTED)
                self._dialog.refresh()

        def section(counts: tuple[int, int, bool]) -> list[Node]:
            return [match_pages.match_list(listed, *counts, self._profile.settings)]

        def draw() -> Page:
            parts = content.drawn((history.edition, wanted), section, stale=True)
            return match_pages.games_page(parts)._replace(handler=act)

        content = SlowContent(self._dialog, self._shell.clock, read, _("Reading your hands…"))
        self._dialog.open(draw)

    def open_match(self, id_: str) -> None:
        """Open the score sheet of a match by its id."""
        found: NamedMatch | None = None

        async def read(progress: Progress) -> None:
            nonlocal found
            archive = await self._profile.history.open(progress)
            match = await read_match(archive, (await match_log(archive, progress)).hands_of(id_))
            found = match and self._named(match)

        def missing(_read: None) -> list[Node]:
            return [h("p", _("None of the hands of this match is stored on this device."))]

        def draw() -> Page:
            if found:
                return self._score_sheet(found)
            return Page(_("Scores"), content.drawn(0, missing))

        content = SlowContent(self._dialog, self._shell.clock, read, _("Reading your hands…"))
        self._dialog.open(draw)

    def _score_sheet(self, named: NamedMatch) -> Page:
        def act(intent: MatchCommand | OpenHand) -> None:
            if isinstance(intent, OpenHand):
                self._open_hand(named.match.hands[intent.at])
            else:
                self._dialog.open(ResultPanel(self._shared(named), self._shell.clock).page)

        parts = match_pages.score_sheet(named, self._profile.settings)
        return Page(_("Scores"), [h("div.score-sheet", *parts)], handler=act)

    def _feature_of(self, match: PastMatch) -> Feature | None:
        kinds = (kind for kind in self._profile.kinds if kind.name == match.last.kind)
        return next(map(self._shell.feature_of, kinds), None)

    def _named(self, match: PastMatch) -> NamedMatch:
        feature = self._feature_of(match)
        name = feature.past_match_name(self._profile, match.last) if feature else []
        return NamedMatch(match, tuple(name))

    def _shared(self, named: NamedMatch) -> SharedResult:
        match, settings = named.match, self._profile.settings
        feature = self._feature_of(match)
        if own := feature and feature.shared_result(self._profile, match.last.match):
            return own
        result = match.shared(settings, (*named.kind, rules_name(match.last.rules, settings)))
        return result._replace(remarks=(_("Assisted"),) * match.is_assisted)
