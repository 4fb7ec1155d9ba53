"""The connection test: which relays answer from here, and what to do if none does."""

import json
from collections.abc import Callable

from pyodide.ffi import create_proxy

from game.features.room.pages.intents import EntranceCommand
from game.features.setup.intents import ShareDevice
from game.i18n.language import _
from game.ui.dialog import Page
from game.ui.dom import Js, guarded, h
from game.ui.widgets import button, icon


class RelayTest:
    """Tries every relay at once, and draws the results as they come."""

    def __init__(self, script: Js, changed: Callable[["RelayTest"], None]) -> None:
        self._works: list[tuple[str, bool | None]] = []

        def heard(text: str) -> None:
            self._works = [(relay["name"], relay["works"]) for relay in json.loads(text)]
            changed(self)

        script.testRelays(create_proxy(guarded(heard)))

    def __call__(self) -> Page:
        words = {None: _("Trying…"), True: _("Answers"), False: _("No answer")}
        rows = (
            h(
                "li",
                None if works is None else icon("check" if works else "close"),
                h("span.label", h("b", name), h("span.help", words[works])),
                data_works=json.dumps(works),
            )
            for name, works in self._works
        )
        results = {works for _name, works in self._works}
        verdict = _("Rooms work from here. One relay is enough.") if True in results else ""
        actions = [button(EntranceCommand.TEST_RELAYS, _("Try again"), id="test-again")]
        if results == {False}:
            verdict = _(
                "No relay answers. Some Wi-Fi networks, VPNs and blockers stop them: try mobile "
                "data or another network. Friends can also share one device, with no connection."
            )
            actions.append(button(ShareDevice.PAGE, _("Share this device"), id="share-instead"))
        parts = h("ul.company", *rows, id="relays"), h("p", verdict, id="verdict", role="status")
        return Page(_("Connection test"), [*parts, h("div.actions", *actions)])
