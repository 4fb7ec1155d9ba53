"""The About page, the report of a fault, and the steps to install the game."""

from urllib.parse import urlencode

from pyscript import window

from game import __version__
from game.features.about.intents import AboutCommand, AboutIntent
from game.features.about.report import report
from game.i18n.boot import boot_texts
from game.i18n.language import _, current
from game.rules.view import View
from game.ui import browser
from game.ui.controls import tie
from game.ui.dialog import Dialog, Page
from game.ui.dom import Node, by_id, h
from game.ui.feature import Pages
from game.ui.intents import CopyText, DataIntent, OpenAbout, OpenBackup, OpenFairness, SendText
from game.ui.widgets import button, copy_box, icon, toggle


class AboutPages(Pages):
    """Opens the About page and those that it leads to."""

    def act(self, intent: AboutIntent) -> None:
        match intent:
            case OpenAbout():
                self.dialog.open(_about_page)
            case AboutCommand.INSTALL:
                if not window.presidente.promptToInstall():
                    self.dialog.open(_install_page)
            case AboutCommand.REPORT:
                self.clock.spawn(self._open_report())

    async def _open_report(self) -> None:
        hands = await (await self.profile.history.open()).latest(1)
        link = browser.link(f"hand={hands[-1].code}") if hands else ""
        scene = self.screens.table and self.screens.table.scene
        is_over = not scene or scene.phase.is_result
        view = scene.view if scene and not is_over else None
        self.dialog.open(_ReportPage(self.dialog, view, link).draw)


def _section(heading: str, *lines: str) -> Node:
    return h("section.rule", h("h3", heading), *(h("p", line) for line in lines))


def _about_page() -> Page:
    version = _("Version {version}").format(version=__version__)
    install = button(AboutCommand.INSTALL, icon("install"), _("Install the game"), id="install-now")
    credits_ = h("a.button", icon("info"), _("Credits and licences"), id="credits")
    sent = [_("Alone, or on one device, you send nothing. There are no adverts and no trackers.")]
    if browser.has_rooms():
        sent.append(
            _(
                "In a room, the other players get your name, your face and your moves. They pass "
                "encrypted through public relays run by others, which see your network address."
            )
        )
    body = [
        h("p", h("b", boot_texts()["title"]), " · ", h("span", version, id="version")),
        h(
            "div.rows",
            button(AboutCommand.REPORT, icon("warning"), _("Report a fault"), id="open-report"),
            None if browser.is_installed() else install,
            button(OpenFairness.PAGE, icon("help"), _("Is it fair?"), id="open-trust"),
            credits_.set(href="notices.txt", target="_blank"),
        ),
        _section(
            _("What is stored"),
            _(
                "Your settings, matches, past hands and progress are kept in this browser, with a "
                "copy of the game for offline play. There is no account, and no cookie. "
                "Clearing this site’s data erases them all."
            ),
        ),
        _section(
            _("What is sent"),
            *sent,
            _("A link, a picture or a report leaves this device only when you share it."),
        ),
        _section(
            _("Licences"),
            _(
                "The game is free software, under the MIT licence. It runs on PyScript and "
                "Pyodide, and its court cards are from SVG-cards; each has its own licence."
            ),
        ),
    ]
    return Page(_("About"), body)


def _install_page() -> Page:
    why = _("Installed, the game opens from its own icon, fills the screen and works offline.")
    if browser.is_on_an_iphone():
        steps = [
            _("In Safari, tap Share: the square with an arrow. It may be under “…”."),
            _("Scroll down, and tap “Add to Home Screen”."),
            _("Tap “Add”."),
        ]
        after = [
            h("p.help", _("The new icon starts with no games. A backup brings yours along.")),
            button(OpenBackup.PAGE, _("Backup"), id="install-backup"),
        ]
    else:
        steps = [
            _("Open your browser’s menu."),
            _("Choose “Install”, “Add to Home screen” or “Add to Dock”."),
        ]
        after = [h("p.help", _("If it has none of these, a bookmark works offline too."))]
    listed = h("ol.steps", *(h("li", step) for step in steps), id="install-steps")
    return Page(_("Install the game"), [h("p", why), listed, *after], "question")


class _Describe(DataIntent):
    text: str


class _AttachHand(DataIntent):
    is_on: bool


class _ReportPage:
    """Shows the whole report as it is typed, so that the player sees all that would be sent."""

    def __init__(self, dialog: Dialog, view: View | None, last_hand: str) -> None:
        self._dialog, self._view, self._last_hand = dialog, view, last_hand
        self._said, self._attaches = "", True
        self._tracker: str = window.presidente.issues

    def draw(self) -> Page:
        said = h("textarea", self._said, id="fault", rows=3, data_input=tie(_Describe))
        body = [h("label.field", h("b", _("What went wrong?")), said.set(maxlength=1000))]
        if self._view or self._last_hand:
            what = _("What you can see of the hand in play, and the last finished one. No names.")
            body.append(
                toggle("attach-hand", _("Attach the hand"), self._attaches, what, _AttachHand)
            )
        body += copy_box(_("The report"), self._text(), 5)
        ways = [button(CopyText("shared-text"), _("Copy"), id="copy")]
        if browser.can_send():
            ways.append(button(SendText("shared-text"), _("Send…"), id="send"))
        if self._tracker:
            link = h("a.button.primary", _("Open a report"), id="file-report", target="_blank")
            ways.append(link.set(href=self._address(), rel="noreferrer"))
            body.append(h("p.help", _("Reports are public, and filing one needs an account.")))
        else:
            body.append(h("p.help", _("Send it to whoever runs this site.")))
        footer = (h("div.actions", *ways),)
        return Page(_("Report a fault"), body, handler=self._act, footer=footer)

    def _text(self) -> str:
        facts = [
            f"Version: {__version__} ({window.presidente.version}), {current()}",
            f"Browser: {window.navigator.userAgent}, {window.innerWidth}x{window.innerHeight}",
        ]
        hand = (self._view, self._last_hand) if self._attaches else (None, "")
        return report(self._said, facts, *hand)

    def _address(self) -> str:
        return f"{self._tracker}{'&' if '?' in self._tracker else '?'}" + urlencode(
            {"body": self._text()}
        )

    def _act(self, intent: _Describe | _AttachHand) -> None:
        match intent:
            case _AttachHand(is_on):
                self._attaches = is_on
                self._dialog.refresh()
            case _Describe(text):
                self._said = text
                by_id("shared-text").element.value = self._text()
                if self._tracker:
                    by_id("file-report").set(href=self._address())
