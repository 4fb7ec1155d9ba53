"""Notices about the player's data. They stay until dismissed, and play goes on around them."""

from game.i18n.language import _
from game.i18n.problems import notice_text
from game.storage.notices import Notice, NoticeKind
from game.ui.browser import download
from game.ui.dom import Node, by_id, h
from game.ui.widgets import button, icon_button


class Banners:
    def __init__(self) -> None:
        self._node = by_id("notices")
        self._notices: dict[str, Notice] = {}

    def add(self, notice: Notice) -> None:
        self._notices[notice.topic.name] = notice
        self.refresh()

    def dismiss(self, topic: str) -> None:
        if self._notices.pop(topic, None):
            self.refresh()

    def download(self, topic: str) -> None:
        download("presidente-kept-aside.json", self._notices[topic].text or "")

    def refresh(self) -> None:
        self._node.fill(*map(_banner, self._notices.values()))


def _banner(notice: Notice) -> Node:
    topic, remedy = notice.topic.name, None
    if notice.text:
        remedy = button("download-aside", _("Download"), data_value=topic)
    elif notice.topic is NoticeKind.AT_RISK:
        remedy = button("back-up-now", _("Backup"), id="back-up-now")
    close = icon_button("dismiss", "close", _("Close"), data_value=topic)
    return h(
        "div.notice", h("p", notice_text(notice), role="alert"), remedy, close, data_topic=topic
    )
