"""Notices about the player's data. They stay until dismissed, and play goes on around them."""

from game.i18n.language import _
from game.i18n.problems import notice_text
from game.storage.notices import Notice, NoticeKind
from game.ui.browser import download
from game.ui.dom import Node, by_id, h
from game.ui.intents import Dismiss, DownloadUnreadable, OpenBackup
from game.ui.widgets import button, icon_button


class Banners:
    """Shows at most one notice of each kind."""

    def __init__(self) -> None:
        self._node = by_id("notices")
        self._notices: dict[NoticeKind, Notice] = {}

    def add(self, notice: Notice) -> None:
        self._notices[notice.topic] = notice
        self.refresh()

    def dismiss(self, topic: NoticeKind) -> None:
        if self._notices.pop(topic, None):
            self.refresh()

    def download(self, topic: NoticeKind) -> None:
        download("presidente-kept-aside.json", self._notices[topic].text or "")

    def refresh(self) -> None:
        self._node.fill(*map(_banner, self._notices.values()))


def _banner(notice: Notice) -> Node:
    topic, remedy = notice.topic, None
    if notice.text:
        remedy = button(DownloadUnreadable(topic), _("Download"))
    elif notice.topic is NoticeKind.AT_RISK:
        remedy = button(OpenBackup.PAGE, _("Backup"), id="back-up-now")
    close = icon_button(Dismiss(topic), "close", _("Close"), data_dismiss=True)
    return h(
        "div.notice",
        h("p", notice_text(notice), role="alert"),
        remedy,
        close,
        data_topic=topic.name,
    )
