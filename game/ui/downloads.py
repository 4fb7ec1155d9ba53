"""The late files as the page gets them: never by a request that blocks, and with a status line."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from pyscript import document, window

from game import data
from game.data import Cancel, Files
from game.i18n.language import _
from game.ports import Clock, Timer
from game.ui.browser import when_settled
from game.ui.dom import Js, Node, by_id, h

_RETRY_SECONDS = 4
_FAILURE_SECONDS = 8
"""How long a failure is shown when nothing is waiting any more."""


@dataclass(eq=False)
class _PendingDownload:
    files: Files
    then: Callable[[], object]
    retry: bool
    has_failed: bool = False


class Downloads(data.Source):
    """Fetches late files, and shows the wait or the failure."""

    def __init__(self, clock: Clock) -> None:
        self._clock, self._failure = clock, Timer(clock)
        self._here: set[str] = set()
        self._requests: list[_PendingDownload] = []
        # An open dialog covers everything outside it, so it has a line of its own.
        self._lines = [h("p.download", role="status") for _line in range(2)]
        by_id("dialog").add(self._lines[0])
        Node(document.querySelector("main")).add(self._lines[1].set(id="download"))

    def has(self, files: Files) -> bool:
        missing = {path.name for path in files} - self._here
        self._here |= {name for name in missing if window.presidente.file(name).bytes}
        return missing <= self._here

    def read(self, path: Path) -> bytes:
        return bytes(window.presidente.file(path.name).bytes.to_bytes())

    def prefetch(self, files: Files, then: Callable[[], object]) -> None:
        when_settled(_fetching(files), lambda came, _value: came and then())

    def request(self, files: Files, then: Callable[[], object], retry: bool = False) -> Cancel:
        self._requests.append(request := _PendingDownload(files, then, retry))
        self._failure.cancel()
        self._send(request)
        return lambda: self._end(request)

    def _send(self, request: _PendingDownload) -> None:
        if request in self._requests:
            when_settled(_fetching(request.files), lambda came, _value: self._settle(request, came))
            self._show()

    def _settle(self, request: _PendingDownload, came: bool) -> None:
        if request not in self._requests:
            return
        if came:
            self._end(request)
            request.then()
        elif request.retry:
            request.has_failed = True
            self._clock.later(_RETRY_SECONDS, lambda: self._send(request))
            self._show()
        else:
            self._failure.start(_FAILURE_SECONDS, self._show)
            self._end(request)

    def _end(self, request: _PendingDownload) -> None:
        if request in self._requests:
            self._requests.remove(request)
            self._show()

    def _show(self) -> None:
        if any(request.has_failed for request in self._requests):
            state, text = "failed", _("Part of the game could not be downloaded. Still trying…")
        elif self._failure.is_running:
            state, text = "failed", _("That could not be downloaded. Check your connection.")
        else:
            state, text = ("coming", _("Downloading…")) if self._requests else ("", "")
        for line in self._lines:
            line.text(text).set(data_download=state or None)


def _fetching(files: Files) -> Js:
    return window.presidente.fetchFiles(*(path.name for path in files))
