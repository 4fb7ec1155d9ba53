"""`tools.serve --watch`, in a copy of the project."""

import subprocess
import sys
import threading
from contextlib import contextmanager

from playwright.sync_api import expect

from game.cli.serve import bind
from tests.browser.screens import cards
from tests.checkout import copy_checkout
from tools.build import DIST
from tools.player import settle, step

UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  const worker = (await registration.update()).installing;
  if (worker?.state == "installing") await new Promise((done) => (worker.onstatechange = done));
}"""
BUILT = 120_000
"""Milliseconds."""


@contextmanager
def watching(copy, port):
    command = [sys.executable, "-m", "tools.serve", "--watch", "--no-browser", "--port", str(port)]
    with subprocess.Popen(command, cwd=copy, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield server
        finally:
            server.terminate()


def says(server, words):
    return any(words in line for line in server.stdout)


def test_each_change_reaches_a_page_that_was_stored_for_offline_play(lasting_browser, tmp_path):
    copy = copy_checkout(tmp_path)
    styles, index = copy / "css" / "main.css", copy / "index.html"
    with lasting_browser.new_context() as context:
        page = context.new_page()
        with bind(DIST, 0) as plain:
            threading.Thread(target=plain.serve_forever, daemon=True).start()
            page.goto(f"http://localhost:{plain.server_port}/?pace=instant&seed=watch")
            page.wait_for_selector("body[data-offline=ready]", state="attached")
            step(page)
            held = cards(page)
            plain.shutdown()

        with watching(copy, plain.server_port) as server:
            assert says(server, f"is at http://localhost:{plain.server_port}/")
            page.evaluate(UPDATE)
            page.reload()
            expect(page.locator("script[data-build]")).to_be_attached()

            sound = styles.read_text()
            styles.write_text(f'@import "nowhere.css";\n{sound}')
            assert says(server, "The build failed")
            styles.write_text(f"{sound}\nbody {{ order: 7; }}")
            expect(page.locator("body")).to_have_css("order", "7", timeout=BUILT)

            (saved := copy / "saved").write_text(index.read_text().replace("<main", "<main id=v2"))
            saved.replace(index)
            expect(page.locator("#v2")).to_be_attached(timeout=BUILT)
            assert (settle(page), cards(page)) == ("turn", held)

    site = {path.name: path.read_bytes() for path in (copy / "dist").rglob("*") if path.is_file()}
    assert b"precache" in site["sw.js"]
    assert [
        name for name, data in site.items() if b"reload.js" in data or b"build.txt" in data
    ] == []
