"""What the backup page does. Long work shows a bar, and leaves the page alive."""

from collections.abc import Awaitable, Callable
from functools import partial

from game.features.backup.intents import (
    BackupCommand,
    BackupIntent,
    ChooseBackupFile,
    TakeFromBackup,
)
from game.features.backup.pages import backup_page, import_question
from game.formats.backup import LARGEST, Backup, read_backup
from game.formats.errors import FormatError
from game.formats.text import refuse_beyond
from game.i18n.language import _
from game.i18n.problems import error_text
from game.match.info import MatchKind
from game.match.state import MatchState
from game.storage import merge, transfer
from game.storage.notices import NoticeKind
from game.tasks import Progress, part
from game.ui import browser
from game.ui.backup_reminder import BACKUP
from game.ui.dialog import Page
from game.ui.dom import Js
from game.ui.feature import Pages
from game.ui.intents import Confirm, OpenBackup
from game.ui.progress import ProgressBar


class BackupPages(Pages):
    """Runs the backup page: exports, and reads, previews and imports a file."""

    _message, _failed = "", False
    _bar: ProgressBar | None = None

    def act(self, intent: BackupIntent) -> None:
        match intent:
            case OpenBackup():
                self.shell.banners.dismiss(NoticeKind.AT_RISK)
                self._message = ""
                self.dialog.open(self._page)
            case BackupCommand.EXPORT:
                self._run(_("Gathering your games…"), self._export)
            case ChooseBackupFile():
                if (file := browser.chosen_file("backup-file")) is not None:
                    self._run(_("Reading the backup…"), partial(self._read, file))

    def follow_link(self, link: dict[str, str]) -> None:
        self.screens.show_menu_behind()
        self.act(OpenBackup.PAGE)

    def _page(self) -> Page:
        return backup_page(self._message, self._failed, self._bar.node if self._bar else None)

    def _report(self, message: str, failed: bool = True) -> None:
        """Show how a job went on the backup page."""
        self._message, self._failed = message, failed
        if self.dialog.top == self._page:
            self.dialog.refresh()

    def _run(self, label: str, work: Callable[[Progress], Awaitable[None]]) -> None:
        """Do one job at a time, to its end even if the player looks elsewhere."""

        async def run(bar: ProgressBar) -> None:
            await work(bar.show)
            self._bar = None
            self._report(self._message, self._failed)

        if self._bar is None:
            self._bar = ProgressBar(label)
            self._report("", failed=False)
            self.clock.spawn(run(self._bar))

    async def _export(self, progress: Progress) -> None:
        text, is_whole = await transfer.export(self.profile, progress)
        name = f"president-backup-{self.profile.world.today().isoformat()}.json"
        browser.download(name, text)
        if is_whole:
            self.profile.mark_done(BACKUP)
            self._report(_("Look for {file} in your downloads.").format(file=name), failed=False)
        else:
            self._report(_("The archive could not be read, so older hands may be missing from it."))

    async def _read(self, file: Js, progress: Progress) -> None:
        try:
            refuse_beyond(file.size, LARGEST)
            if (data := await browser.read_file(file)) is None:
                self._report(_("The file could not be read."))
                return
            formats = merge.backup_formats(self.profile)
            backup = await read_backup(data, formats, part(progress, 0, 0.6))
        except FormatError as error:
            self._report(error_text(error) + " " + _("Nothing was changed."))
            return
        comparison = await merge.compare(self.profile, backup, part(progress, 0.6, 1))
        if self.dialog.top == self._page:
            self._ask(backup, comparison)

    def _ask(self, backup: Backup, comparison: merge.HandsComparison) -> None:
        """Open the preview of an import, with its questions."""
        wishes: dict[str, bool] = {}

        def answer(intent: TakeFromBackup | Confirm) -> None:
            if isinstance(intent, Confirm):
                self._import(backup, comparison, wishes)
            else:
                wishes[intent.part] = intent.is_taken
                self.dialog.refresh()

        def draw() -> Page:
            # Planned afresh each time, since another tab may have stored something in the meantime.
            plan = merge.plan_import(self.profile, backup, comparison, wishes)
            return import_question(plan, self._match_name)._replace(handler=answer)

        self.dialog.open(draw)

    def _match_name(self, kind: MatchKind, state: MatchState) -> list[str]:
        feature = self.shell.feature_of(kind)
        return feature.match_name(self.profile, state) if feature else []

    def _import(
        self, backup: Backup, comparison: merge.HandsComparison, wishes: dict[str, bool]
    ) -> None:
        arguments = self.profile, backup, comparison, wishes

        async def through_archive(progress: Progress) -> None:
            self._finish_import(await transfer.import_through_archive(*arguments, progress))

        self.dialog.back()
        if len(comparison.archive.waiting) <= transfer.FEW and transfer.import_at_once(*arguments):
            self._finish_import(done=True)
        else:
            self._run(_("Importing…"), through_archive)

    def _finish_import(self, done: bool) -> None:
        """Catch the screens up with an import, and say whether it was made."""
        self.screens.imported()
        no_room = _("There is no room in this browser’s storage. Nothing was changed.")
        self._report(_("The backup is imported.") if done else no_room, failed=not done)
