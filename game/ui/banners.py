"""Notices about the player's data. They stay until dismissed, and play goes on around them."""

from game.i18n.language import _
from game.i18n.problems import notice_text
from game.storage.notices import Notice
from game.ui.browser import download
from game.ui.dom import by_id, h
from game.ui.widgets import button, icon_button


class Banners:
    def __init__(self) -> None:
        self._node = by_id("notices")
        self._notices: dict[str, Notice] = {}

    def add(self, notice: Notice) -> None:
        self._notices[notice.topic.name] = notice
        self.refresh()

    def dismiss(self, topic: str) -> None:
        self._notices.pop(topic, None)
        self.refresh()

    def download(self, topic: str) -> None:
        download("presidente-kept-aside.json", self._notices[topic].text or "")

    def refresh(self) -> None:
        self._node.fill(
            *(
                h(
                    "div.notice",
                    h("p", notice_text(notice), role="alert"),
                    button("download-aside", _("Download"), data_value=topic)
                    if notice.text
                    else None,
                    icon_button("dismiss", "close", _("Close"), data_value=topic),
                    data_topic=topic,
                )
                for topic, notice in self._notices.items()
            )
        )
