"""Joins the profile, the screens and the features, and gives each intent to its handler."""

from collections.abc import Sequence

from pyscript import document

from game.i18n.language import _
from game.i18n.names import Names
from game.match.info import LINKED, MatchKind
from game.ports import Clock
from game.rules.match import ScoreSheet
from game.storage.profile import Profile
from game.storage.recorder import StoredMatch
from game.ui import browser, pages
from game.ui.banners import Banners
from game.ui.dom import Node, by_id
from game.ui.feature import Feature, Pages
from game.ui.intents import (
    CopyText,
    Dismiss,
    DownloadUnreadable,
    Intent,
    Navigate,
    SendText,
    ShellIntent,
    handles,
)
from game.ui.screens import Screens


class Shell:
    """What every feature is given: the profile, the screens, the notices and the clock."""

    def __init__(
        self,
        profile: Profile,
        screens: Screens,
        banners: Banners,
        clock: Clock,
        features: Sequence[Feature],
    ) -> None:
        self.profile, self.screens, self.banners, self.clock = profile, screens, banners, clock
        self.features = features
        self._pages: dict[Feature, Pages] = {}

    def pages_of(self, feature: Feature) -> Pages:
        if feature not in self._pages:
            self._pages[feature] = feature.pages(self)
        return self._pages[feature]

    def feature_of(self, kind: MatchKind) -> Feature | None:
        return next((feature for feature in self.features if kind in feature.kinds), None)

    def dispatch(self, intent: Intent) -> None:
        """Give an intent to the nearest handler: the page on top, the screen, or a feature.

        One that only a page or a table could have handled, and that is gone, is dropped.
        """
        screens = self.screens
        screens.download.cancel()
        if handler := next((h for h in (*screens.handlers, self._act) if handles(h, intent)), None):
            handler(intent)
        elif owner := next((f for f in self.features if isinstance(intent, f.intents)), None):
            screens.once_downloaded(owner.files, lambda: self.pages_of(owner).act(intent))

    def follow_link(self, link: dict[str, str]) -> bool:
        """Sit down at a link's match, or open its page. Tell whether it names either."""
        if link.get("seed"):
            if self.profile.follow_link(link):
                self.screens.sit(StoredMatch(self.profile, LINKED))
            return self.screens.local is not None
        if (owner := next((f for f in self.features if f.opens(link)), None)) is None:
            return False

        def open_page() -> None:
            self.pages_of(owner).follow_link(link)

        self.screens.once_downloaded(owner.files, open_page)
        return True

    def _act(self, intent: ShellIntent) -> None:
        match intent:
            case Navigate():
                self._navigate(intent)
            case Dismiss(notice):
                self.banners.dismiss(notice)
            case DownloadUnreadable(notice):
                self.banners.download(notice)
            case CopyText(box):
                _copy(box)
            case SendText(box):
                browser.send(by_id(box).element.value)

    def _navigate(self, where: Navigate) -> None:
        screens, dialog, table = self.screens, self.screens.dialog, self.screens.table
        match where:
            case Navigate.MENU:
                screens.leave()
            case Navigate.BACK:
                dialog.back()
            case Navigate.CLOSE:
                dialog.close()
            case Navigate.RULES:
                sheet = self._sheet()
                dialog.open(lambda: pages.rules_page(sheet.rules, sheet.length, self._names()))
            case Navigate.KEYS:
                dialog.open(lambda: pages.keys_page(self._sheet().rules))
            case Navigate.SETTINGS:
                dialog.open(lambda: pages.settings_page(self.profile.settings, self._sheet().rules))
            case Navigate.LAST_TRICK:
                if table and (scene := table.scene).view.table.last_trick:
                    dialog.open(lambda: pages.last_trick_page(scene, self._names()))
            case Navigate.TAKE_OVER:
                if screens.local:
                    screens.sit(screens.local.recorder)

    def _sheet(self) -> ScoreSheet:
        """Give the score sheet at the table, or else that of the match the menu would start."""
        table = self.screens.table
        return table.scene.sheet if table else self.profile.settings.match

    def _names(self) -> Names:
        table = self.screens.table
        return self.screens.painter.names(table.scene) if table else Names(self.profile.settings)


def _copy(name: str) -> None:
    box, status = by_id(name), Node(document.querySelector(f"[data-status-of={name}]"))
    box.element.select()
    by_hand = _("The text is selected: copy it from the box.")
    browser.copy(box.element.value, lambda done: status.text(_("Copied") if done else by_hand))
