"""Download and start-up, beside a stock PyScript page that runs one line."""

import shutil
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import Page

from tools.bench.report import Report
from tools.bench.site import devtools, visit
from tools.site.runtime import PYODIDE, PYSCRIPT

_VISITS = 7
_STOCK_PAGE = """<!doctype html><script type="module" src="pyscript/core.js"></script>
<body><script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
import js; js.document.body.id = "hand"
</script>"""
STOPWATCH = """new MutationObserver(() => {
  if (document.querySelector("body#hand, #hand [data-card]")) window.reached ??= performance.now();
}).observe(document, {subtree: true, childList: true, attributes: true})"""
_FIRST_PAINT = "performance.getEntriesByName('first-contentful-paint')[0].startTime"
_BEFORE_CARDS = """performance.getEntries().filter((file) => file.responseEnd <= reached)
  .reduce((total, file) => total + file.transferSize, 0)"""


def measure(report: Report) -> None:
    with tempfile.TemporaryDirectory() as folder:
        stock = Path(folder)
        shutil.copytree(PYSCRIPT / "dist", stock / "pyscript")
        shutil.copytree(PYODIDE, stock / "pyodide")
        (stock / "index.html").write_text(_STOCK_PAGE)
        with visit(stock=stock) as (page, pages):
            page.add_init_script(STOPWATCH)
            ours, theirs = f"{pages.origin}/president/?seed=bench", f"{pages.origin}/stock/"
            time_to_cards(page, theirs)
            report.note("Stock page: download", f"{pages.total() / 1e6:.2f} MB")
            pages.sent.clear()
            time_to_cards(page, ours)
            page.wait_for_selector("body[data-offline=ready]", state="attached")
            report.at_most("Download for offline play", pages.total() / 1e6, 6.6, " MB")
            times = [
                (time_to_cards(page, ours), time_to_cards(page, theirs)) for _ in range(_VISITS)
            ]
    game, baseline = (median(column) for column in zip(*times, strict=True))
    report.note(
        "Repeat visit: cards in hand; stock page's line", f"{game:.0f} ms; {baseline:.0f} ms"
    )
    report.at_most("Repeat visit, as a share of the stock page's", game / baseline, 0.4)

    with visit() as (page, pages):
        page.add_init_script(STOPWATCH)
        line = {"latency": 40, "downloadThroughput": 1.25e6, "uploadThroughput": 1.25e6}
        devtools(page, "Network.emulateNetworkConditions", offline=False, **line)
        first = time_to_cards(page, f"{pages.origin}/president/?seed=bench")
        report.at_most("At 10 Mbit/s: title and summary", page.evaluate(_FIRST_PAINT), 1000, " ms")
        report.note("At 10 Mbit/s: cards in hand", f"{first / 1000:.1f} s")
        report.note("Downloaded by then", f"{page.evaluate(_BEFORE_CARDS) / 1e6:.2f} MB")


def time_to_cards(page: Page, address: str) -> float:
    page.goto("about:blank")
    page.wait_for_timeout(500)
    page.goto(address)
    page.wait_for_selector("body#hand, #hand [data-card]", state="attached")
    return float(page.evaluate("reached"))
