"""The built site in Chromium, served as Pages would serve it."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from tools.build import DIST
from tools.chromium import lasting_options, launch_options
from tools.pages import Pages

RUN_PYTHON = """async (code) => {
  const core = document.querySelector("link[href$='/core.js']").href;
  const { interpreter } = await (await import(core)).whenDefined("py");
  return interpreter.runPython(code).toJs();
}"""


@contextmanager
def visit(is_timed: bool = True, /, **sites: Path) -> Iterator[tuple[Page, Pages]]:
    """Give a phone-sized page in a new profile on disk, whose caches work as a visitor's do."""
    pages = Pages(**{"president": DIST} | sites)
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as profile:
        context = playwright.chromium.launch_persistent_context(
            profile,
            viewport={"width": 360, "height": 640},
            has_touch=True,
            locale="es",
            **launch_options() if is_timed else lasting_options(),
        )
        context.set_default_timeout(120_000)
        try:
            yield context.pages[0], pages
        finally:
            context.close()
            pages.stop()


def devtools(page: Page, command: str, **parameters: object) -> None:
    page.context.new_cdp_session(page).send(command, parameters)
