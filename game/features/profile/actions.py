"""Opens the profile, and the pages that it leads to."""

from game.features.coach.pages.progress import progress_sections
from game.features.coach.progress import LATEST
from game.features.profile.figures import HandFilter
from game.features.profile.intents import (
    FilterAssisted,
    FilterIntent,
    FilterLevel,
    FilterPlayers,
    FilterRules,
    ProfileCommand,
    Rename,
)
from game.features.profile.pages import identity, record, statistics
from game.features.profile.rated_hands import rated_hands
from game.features.profile.rating import RatedHand
from game.features.profile.recalculation import explain_once
from game.features.profile.record import PlayerRecord, count_record
from game.i18n.language import _
from game.i18n.names import Names
from game.match.typed_names import tidy_name
from game.storage.archive import Archive
from game.storage.place_log import PlaceLog
from game.tasks import Progress
from game.ui.dialog import Page
from game.ui.dom import Node
from game.ui.feature import Pages
from game.ui.overviews import overviews
from game.ui.progress import SlowContent
from game.ui.widgets import typed_name


class ProfilePages(Pages):
    """Opens the profile and its statistics, and keeps the statistics' filter."""

    _filter = HandFilter()

    def act(self, intent: ProfileCommand) -> None:
        match intent:
            case ProfileCommand.OPEN:
                self._open_profile()
            case ProfileCommand.EDIT:
                self.dialog.open(self._edit_page)
            case ProfileCommand.STATISTICS:
                self._open_statistics()

    def _open_statistics(self) -> None:
        async def read(progress: Progress) -> tuple[Archive, PlaceLog]:
            archive = await self.profile.history.open(progress)
            log = await archive.place_log(progress)
            self._filter = self._filter.or_else_the_latest(log)
            return archive, log

        def figures(read: tuple[Archive, PlaceLog]) -> list[Node]:
            (archive, log), takes = read, self._filter.takes

            def coach() -> tuple[Node, Node]:
                return progress_sections(self.shell, lambda: archive.latest(LATEST, takes))

            return statistics.sections(log, self._filter, Names(self.profile.settings), coach)

        content = SlowContent(self.dialog, self.clock, read, _("Reading your hands…"))
        self.dialog.open(
            lambda: Page(_("Statistics"), content.drawn(0, figures), handler=self._change_filter)
        )

    def _change_filter(self, intent: FilterIntent) -> None:
        """Change the filter of the statistics."""
        match intent:
            case FilterLevel(level):
                self._filter = self._filter._replace(level=level)
            case FilterRules(preset):
                self._filter = self._filter._replace(rules=preset)
            case FilterPlayers(count):
                self._filter = self._filter._replace(players=int(count))
            case FilterAssisted(yes):
                self._filter = self._filter._replace(assisted=bool(yes))
        self.dialog.refresh()

    def _open_profile(self) -> None:
        profile, dialog, clock = self.profile, self.dialog, self.clock
        is_explaining = False

        async def rating(progress: Progress) -> list[RatedHand]:
            return await rated_hands(profile, await profile.history.open(), progress)

        def rating_figures(hands: list[RatedHand]) -> list[Node]:
            nonlocal is_explaining
            is_explaining = is_explaining or explain_once(profile, hands)
            return record.rating(hands, is_explaining)

        async def count(progress: Progress) -> tuple[PlayerRecord, PlaceLog]:
            archive = await profile.history.open()
            return await count_record(profile, archive, progress), await archive.place_log()

        def figures(counts: tuple[PlayerRecord, PlaceLog]) -> list[Node]:
            totals, log = counts
            places = statistics.in_brief(log, Names(profile.settings))
            return [record.feats(totals), *places, *record.head_to_heads(totals)]

        rated = SlowContent(dialog, clock, rating, _("Weighing your deals…"), "weighing")
        counted = SlowContent(dialog, clock, count, _("Reading your hands…"))

        def draw() -> Page:
            edition = profile.history.edition
            parts = [
                identity.heading(profile.settings),
                overviews(self.shell, but=ProfileCommand.OPEN),
                record.rating_section(rated.drawn(edition, rating_figures)),
                identity.further_pages(),
                *counted.drawn(edition, figures),
            ]
            return Page(_("Profile"), parts)

        dialog.open(draw)

    def _edit_page(self) -> Page:
        return identity.edit_page(self.profile.settings)._replace(handler=self._rename)

    def _rename(self, intent: Rename) -> None:
        """Follow the typing, on the screen behind too, without redrawing the box."""
        self.profile.change(name=tidy_name(typed_name("own-name")))
        if self.screens.table:
            self.screens.painter.rebuild()
        else:
            self.screens.menu.draw()
