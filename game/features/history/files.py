"""What comes in from outside: pasted text, and the files that the player chooses."""

from collections.abc import Callable

from game.bots.levels import LEVELS
from game.features.backup.actions import Backups
from game.features.history import pages
from game.features.history.replay import Replay
from game.formats import backup, deal_file
from game.formats.errors import FormatError
from game.formats.hand_code import CHALLENGE, checked
from game.formats.links import read_match_link
from game.formats.pasted import file_text, pasted_link, read_pasted
from game.formats.text import refuse_beyond
from game.i18n.language import _
from game.i18n.problems import error_text
from game.ui import browser
from game.ui.dialog import Dialog
from game.ui.dom import Js, by_id


class Files:
    def __init__(
        self,
        sheet: Dialog,
        open_replay: Callable[[Replay], None],
        follow_link: Callable[[dict[str, str]], None],
        backups: Backups,
    ) -> None:
        self._sheet, self._open_replay = sheet, open_replay
        self._follow_link, self._backups = follow_link, backups
        self._pasted = self._message = ""
        self.actions: dict[str, Callable[[str], None]] = {
            "open": lambda _value: self._open_deal_page(),
            "keep-pasted": self._keep_pasted,
            "open-pasted": lambda _value: self._open_pasted(),
        }

    def _keep_pasted(self, text: str) -> None:
        self._pasted = text[: deal_file.LARGEST]

    def _open_deal_page(self) -> None:
        self._message = ""
        self._sheet.open(lambda: pages.open_page(self._pasted, self._message))

    def _open_pasted(self) -> None:
        self._open_text(by_id("pasted").element.value)

    def _open_file(self, data: bytes) -> None:
        try:
            self._open_text(file_text(data))
        except FormatError as error:
            self._report(error_text(error))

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
        report = self._report if is_deal else self._backups.refuse

        def read(data: bytes | None) -> None:
            if self._sheet.top is not page:
                return
            if data is None:
                report(_("The file could not be read."))
            elif is_deal:
                self._open_file(data)
            else:
                self._backups.offer(data)

        if is_deal:
            browser.read_file(file.slice(0, deal_file.LARGEST + 1), read)
            return
        try:
            refuse_beyond(file.size, backup.LARGEST)
        except FormatError as error:
            report(error_text(error))
        else:
            browser.read_file(file, read)

    def _report(self, message: str) -> None:
        self._message = message
        self._sheet.refresh()
