"""The page that opens a pasted link, or a deal file."""

from collections.abc import Callable

from game.features.history import pages
from game.features.history.page_intents import ChooseDealFile, DealIntent, KeepPasted, OpenPasted
from game.features.history.past_hand import PastHand
from game.features.history.replay import Replay
from game.formats.deal_file import LARGEST
from game.formats.errors import FormatError
from game.formats.hand_code import CHALLENGE, checked
from game.formats.links import read_match_link
from game.formats.pasted import file_text, pasted_link, read_pasted
from game.i18n.language import _
from game.i18n.problems import error_text
from game.ui import browser
from game.ui.dialog import Page
from game.ui.dom import Js, by_id
from game.ui.shell import Shell


class OpenDealPage:
    """Opens a link or a deal file, and keeps what was pasted while the page lives."""

    def __init__(self, shell: Shell, open_replay: Callable[[Replay], None]) -> None:
        self._shell, self._dialog, self._open_replay = shell, shell.screens.dialog, open_replay
        self._pasted = self._message = ""

    def open(self) -> None:
        self._message = ""
        self._dialog.open(self._page)

    def _page(self) -> Page:
        return pages.open_page(self._pasted, self._message)._replace(handler=self._act)

    def _act(self, intent: DealIntent) -> None:
        match intent:
            case KeepPasted(text):
                self._pasted = text[:LARGEST]
            case OpenPasted():
                self._try(lambda: by_id("pasted").element.value)
            case ChooseDealFile():
                if (file := browser.chosen_file("deal-file")) is not None:
                    self._shell.clock.spawn(self._read(file))

    async def _read(self, file: Js) -> None:
        data = await browser.read_file(file.slice(0, LARGEST + 1))
        if self._dialog.top != self._page:
            return
        if data is None:
            self._report(_("The file could not be read."))
        else:
            self._try(lambda: file_text(data))

    def _try(self, read: Callable[[], str]) -> None:
        try:
            text = read()
            self._pasted, self._message = text[:LARGEST], ""
            self._open(text)
        except FormatError as error:
            self._report(error_text(error))

    def _open(self, text: str) -> None:
        link = pasted_link(text)
        if link is not None and "hand" not in link:
            if link.get("seed"):
                read_match_link(link)
            elif "challenge" in link:
                checked(link["challenge"], CHALLENGE)
            self._shell.follow_link(link)
        elif (hand := read_pasted(text)).turn is None or link:
            self._open_replay(Replay(PastHand(hand, is_shared=bool(link)), face_up=not link))
        else:
            self._open_replay(Replay(PastHand(hand), face_up=False, at=len(hand.moves)))

    def _report(self, message: str) -> None:
        self._message = message
        self._dialog.refresh()
