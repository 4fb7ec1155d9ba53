"""Serves dist/, rebuilds it at each change of the sources, and has the open pages reload.

What reloads a page is added as the page is served, so dist/ stays fit to publish.
"""

import subprocess
import sys
import threading
import time
from collections.abc import Iterable
from pathlib import Path

import watchfiles

from game.cli import serve
from tools.bootstrap import ROOT
from tools.build import DIST

_HERE = Path(__file__).parent
_FOLDERS = ("game", "css", "img", "tools/site")
_FILES = ("index.html", "pyscript.toml", "package-lock.json")


class _Handler(serve.Handler):
    build = ""
    """Names the latest build that succeeded."""

    def do_GET(self) -> None:  # noqa: N802
        name = self.path.partition("?")[0].removeprefix("/") or "index.html"
        if name == "build.txt":
            self._send(name, self.build.encode())
        elif name in ("reload.js", "sw.js"):
            self._send(name, (_HERE / name).read_bytes())
        elif name == "index.html":
            script = f'<script src="reload.js" data-build="{self.build}"></script></head>'
            try:
                page = (DIST / name).read_bytes()
            except FileNotFoundError:
                page = b"<head></head>The site is not built yet. The terminal says why."
            self._send(name, page.replace(b"</head>", script.encode()))
        else:
            super().do_GET()

    def _send(self, name: str, body: bytes) -> None:
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(name))
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


def _build() -> None:
    """Build in a new process, since the build imports modules that may have changed."""
    print("Building…", flush=True)
    command = [sys.executable, "-m", "tools.build"]
    if subprocess.run(command, cwd=ROOT, check=False).returncode:
        print("The build failed. The next change will start another.", flush=True)
    else:
        _Handler.build = str(time.time_ns())


def _note(changes: Iterable[object], changed: threading.Event) -> None:
    for _change in changes:
        changed.set()


def _rebuild(changed: threading.Event) -> None:
    while changed.wait():
        changed.clear()
        _build()


def serve_and_rebuild(port: int, browser: bool) -> None:
    changed, stop = threading.Event(), threading.Event()
    in_folders = watchfiles.watch(*(ROOT / name for name in _FOLDERS), stop_event=stop)
    # An editor may save by replacing a file, which only a watch on its folder outlasts.
    at_the_top = watchfiles.watch(
        ROOT,
        watch_filter=lambda _change, path: Path(path).name in _FILES,
        recursive=False,
        stop_event=stop,
    )
    watchers = [threading.Thread(target=_note, args=(w, changed)) for w in (in_folders, at_the_top)]
    for watcher in watchers:
        watcher.start()
    try:
        _build()
        threading.Thread(target=_rebuild, args=(changed,), daemon=True).start()
        serve.run(DIST, port, browser, _Handler)
    finally:
        stop.set()
        for watcher in watchers:
            watcher.join()
