"""What comes in from outside, and the backup that goes out: pasted text, deal files, backups."""

from collections.abc import Callable
from functools import partial

from game.bots.levels import LEVELS
from game.i18n.language import _
from game.i18n.problems import error_text
from game.records import backup, deal_file
from game.records.code import CHALLENGE, checked
from game.records.errors import FormatError
from game.records.links import read_match_link
from game.records.pasted import pasted_link, read_pasted
from game.records.text import decoded, refuse_beyond
from game.storage import merge
from game.storage.profile import Profile
from game.ui import browser
from game.ui.dom import Js, by_id
from game.ui.library import pages
from game.ui.library.backups import backup_page, import_question
from game.ui.library.replay import Replay
from game.ui.sheet import Page, Sheet


class Files:
    def __init__(
        self,
        profile: Profile,
        sheet: Sheet,
        open_replay: Callable[[Replay], None],
        follow_link: Callable[[dict[str, str]], None],
        imported: Callable[[], None],
    ) -> None:
        self._profile, self._sheet, self._open_replay = profile, sheet, open_replay
        self._follow_link, self._imported = follow_link, imported
        self._pasted = self._message = ""
        self._failed = False
        self.actions: dict[str, Callable[[str], None]] = {
            "open": lambda _value: self._open_deal_page(),
            "keep-pasted": self._keep_pasted,
            "open-pasted": lambda _value: self._open_pasted(),
            "backup": lambda _value: self.open_backup(),
            "export": lambda _value: self._export(),
        }

    def _keep_pasted(self, text: str) -> None:
        self._pasted = text[: deal_file.LARGEST]

    def _open_deal_page(self) -> None:
        self._message = ""
        self._sheet.open(lambda: pages.open_page(self._pasted, self._message))

    def _open_pasted(self) -> None:
        self._open_text(by_id("pasted").element.value)

    def _open_text(self, text: str) -> None:
        self._pasted, self._message = text[: deal_file.LARGEST], ""
        try:
            self._open(text)
        except FormatError as error:
            self._report(error_text(error))

    def _open(self, text: str) -> None:
        link = pasted_link(text)
        if link is not None and "hand" not in link:
            if link.get("seed"):
                read_match_link(link, LEVELS)
            elif "challenge" in link:
                checked(link["challenge"], CHALLENGE)
            self._follow_link(link)
        elif (hand := read_pasted(text)).turn is None or link:
            self._open_replay(Replay(hand, face_up=not link, shared=bool(link)))
        else:
            self._open_replay(Replay(hand, face_up=False, at=len(hand.moves)))

    def chose_file(self, box: Js) -> None:
        if not box.files.length:
            return
        is_deal, file, page = box.dataset.file == "deal", box.files.item(0), self._sheet.top

        def read(data: bytes | None) -> None:
            if self._sheet.top is not page:
                return
            if data is None:
                self._report(_("The file could not be read."))
            elif is_deal:
                self._open_text(decoded(data))
            else:
                self._offer_import(data)

        try:
            refuse_beyond(file.size, deal_file.LARGEST if is_deal else backup.LARGEST)
        except FormatError as error:
            self._report(error_text(error))
        else:
            browser.read_file(file, read)

    def _report(self, message: str, failed: bool = True) -> None:
        self._message, self._failed = message, failed
        self._sheet.refresh()

    def open_backup(self) -> None:
        self._message = ""
        self._sheet.open(lambda: backup_page(self._message, self._failed))

    def _export(self) -> None:
        name = f"president-backup-{self._profile.world.today().isoformat()}.json"
        browser.download(name, backup.write_backup(merge.everything(self._profile)))

    def _offer_import(self, data: bytes) -> None:
        try:
            found = backup.read_backup(data, LEVELS)
        except FormatError as error:
            self._report(error_text(error) + " " + _("Nothing was changed."))
            return
        wishes: dict[str, bool] = {}
        # Planned afresh each time, since another tab may have stored something in the meantime.
        plan = partial(merge.plan_import, self._profile, found, wishes)

        def wish(part: str, value: str) -> None:
            wishes[part] = bool(value)
            self._sheet.refresh()

        def draw() -> Page:
            actions: dict[str, Callable[[str], None]] = {
                "import": lambda _value: self._import(plan()),
                **{f"take-{p}": partial(wish, p) for p in (merge.SETTINGS, *found.matches)},
            }
            return import_question(plan())._replace(actions=actions)

        self._message = ""
        self._sheet.open(draw)

    def _import(self, plan: merge.Plan) -> None:
        done = merge.carry_out(self._profile, plan)
        self._sheet.back()
        self._imported()
        no_room = _("There is no room in this browser’s storage. Nothing was changed.")
        self._report(_("The backup is imported.") if done else no_room, failed=not done)
