"""What the backup page does. Long work shows a bar, and leaves the page alive."""

from collections.abc import Callable
from functools import partial

from game.bots.levels import LEVELS
from game.features.backup.pages import backup_page, import_question
from game.formats.backup import Backup, reading_backup, writing_backup
from game.formats.errors import FormatError
from game.i18n.language import _
from game.i18n.problems import error_text
from game.ports import Clock, Work
from game.storage import merge, transfer
from game.storage.profile import Profile
from game.tasks import Progress, Sliced, part
from game.ui import browser
from game.ui.dialog import Dialog, Page
from game.ui.progress import ProgressBar


class Backups:
    def __init__(
        self, profile: Profile, sheet: Dialog, clock: Clock, imported: Callable[[], None]
    ) -> None:
        self._profile, self._sheet, self._clock, self._imported = profile, sheet, clock, imported
        self._message, self._failed = "", False
        self._bar: ProgressBar | None = None
        self.actions: dict[str, Callable[[str], None]] = {
            "backup": lambda _value: self.open(),
            "export": lambda _value: self._run(_("Gathering your games…"), self._exporting),
        }

    def open(self) -> None:
        self._message = ""
        self._sheet.open(self._page)

    def offer(self, data: bytes) -> None:
        self._run(_("Reading the backup…"), partial(self._reading, data))

    def refuse(self, message: str) -> None:
        self._report(message, failed=True)

    def _page(self) -> Page:
        return backup_page(self._message, self._failed, self._bar.node if self._bar else None)

    def _report(self, message: str, failed: bool) -> None:
        self._message, self._failed = message, failed
        self._redraw()

    def _redraw(self) -> None:
        if self._sheet.top == self._page:
            self._sheet.refresh()

    def _run(self, label: str, work: Callable[[Progress], Work[None]]) -> None:
        """Do one job at a time, to its end even if the player looks elsewhere."""

        def ended(_result: None) -> None:
            self._bar = None
            self._redraw()

        if self._bar is None:
            self._bar = ProgressBar(label)
            self._report("", failed=False)
            Sliced(self._clock, work(self._bar.show), lambda: True, ended)

    def _exporting(self, progress: Progress) -> Work[None]:
        backup, is_whole = yield from transfer.gathering(self._profile, part(progress, 0, 0.7))
        text = yield from writing_backup(backup, part(progress, 0.7, 1))
        yield True
        browser.download(f"president-backup-{self._profile.world.today().isoformat()}.json", text)
        if not is_whole:
            self.refuse(_("The archive could not be read, so older hands may be missing from it."))

    def _reading(self, data: bytes, progress: Progress) -> Work[None]:
        try:
            backup = yield from reading_backup(data, LEVELS, part(progress, 0, 0.6))
        except FormatError as error:
            self.refuse(error_text(error) + " " + _("Nothing was changed."))
            return
        overlap = yield from merge.comparing(self._profile, backup, part(progress, 0.6, 1))
        if self._sheet.top == self._page:
            self._ask(backup, overlap)

    def _ask(self, backup: Backup, overlap: merge.Overlap) -> None:
        wishes: dict[str, bool] = {}

        def wish(what: str, value: str) -> None:
            wishes[what] = bool(value)
            self._sheet.refresh()

        def draw() -> Page:
            # Planned afresh each time, since another tab may have stored something in the meantime.
            plan = merge.plan_import(self._profile, backup, overlap, wishes)
            actions: dict[str, Callable[[str], None]] = {
                "import": lambda _value: self._import(backup, overlap, wishes),
                **{f"take-{p}": partial(wish, p) for p in (merge.SETTINGS, *backup.matches)},
            }
            return import_question(plan)._replace(actions=actions)

        self._sheet.open(draw)

    def _import(self, backup: Backup, overlap: merge.Overlap, wishes: dict[str, bool]) -> None:
        def importing(progress: Progress) -> Work[None]:
            done = yield from transfer.importing(self._profile, backup, overlap, wishes, progress)
            self._tell(done)

        self._sheet.back()
        is_small = len(overlap.new) <= transfer.FEW
        if is_small and transfer.import_at_once(self._profile, backup, overlap, wishes):
            self._tell(done=True)
        else:
            self._run(_("Importing…"), importing)

    def _tell(self, done: bool) -> None:
        self._imported()
        no_room = _("There is no room in this browser’s storage. Nothing was changed.")
        self._report(_("The backup is imported.") if done else no_room, failed=not done)
