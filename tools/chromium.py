"""Finding, or else installing, a Chromium for the tests and benchmarks."""

import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from tools.bootstrap import debian_install

_SHELL = "chromium-headless-shell"
"""It starts a profile in a fraction of the time that the whole browser takes."""
_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", _SHELL)
_QUIET = ("--disable-background-networking", "--disable-component-update", "--disable-quic")
_UNTIMED = (*_QUIET, "--audio-buffer-size=16384")
"""With the usual buffer, a page that has been tapped wakes two threads a hundred times a second."""


def _on_path() -> str | None:
    return next(filter(None, map(shutil.which, _NAMES)), None)


def lightest() -> str | None:
    return shutil.which(_SHELL) or _on_path()


def launch_options(short_visits: bool = False) -> dict[str, Any]:
    """Give Playwright the Chromium on PATH; with none, it uses its own.

    Optimising Python's WebAssembly takes over a second of processor time in each new context,
    which `short_visits` never earn back. Whatever is timed must keep it, and the whole browser, as
    a visitor does.
    """
    if short_visits:
        return {"executable_path": lightest(), "args": [*_UNTIMED, "--js-flags=--liftoff-only"]}
    return {"executable_path": _on_path(), "args": [*_QUIET]}


def lasting_options() -> dict[str, Any]:
    """Give options for long visits that are not timed. A site's tabs share their optimised code.

    The dearest optimisations are left out, which makes optimising take a third of the time.
    """
    lighter = "--js-flags=--no-wasm-inlining --no-wasm-loop-unrolling --no-wasm-loop-peeling"
    return {"executable_path": lightest(), "args": [*_UNTIMED, lighter, "--process-per-site"]}


def ensure_chromium() -> None:
    debian_install([] if shutil.which(_SHELL) else [_SHELL], recommended=True)
    if _on_path() or _playwright_has_one():
        return
    debian_install(["chromium"], recommended=True)
    if not _on_path():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=False)
    if not _on_path() and not _playwright_has_one():
        sys.exit(
            "The browser tests need Chromium, and neither the system's package nor Playwright's "
            f"could be installed. Put one of these on PATH: {', '.join(_NAMES)}."
        )


def _playwright_has_one() -> bool:
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        return Path(playwright.chromium.executable_path).exists()
