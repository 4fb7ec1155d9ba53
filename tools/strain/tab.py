"""Many hands in one tab: its memory, listeners and elements must stay flat."""

from playwright.sync_api import Page

from tools.bench.site import RUN_PYTHON, visit
from tools.past import IN_THE_INBOX
from tools.player import reach, run_to, settle
from tools.strain.faults import require, require_running

_PYTHON = """
import gc, pyodide_js
from importlib import import_module
from zipfile import ZipFile
from game.data import MODULES
for path in ZipFile(MODULES).namelist():
    if path.startswith("game/"):
        import_module(path.removesuffix(".pyc").removesuffix("/__init__").replace("/", "."))
gc.collect()
[len(gc.get_objects()), pyodide_js._module._sbrk(0)]
"""
_ALLOWANCE = {"Nodes": 100, "JSEventListeners": 0}
_GROWTH = 1.1
"""The elements vary with the hand on show, and the score sheet gains a line for each hand."""


def metrics_after_collecting(page: Page) -> dict[str, float]:
    """Give Chromium's counts for the page, without its garbage."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable")
    for _ in range(3):
        devtools.send("HeapProfiler.collectGarbage")
    metrics = {m["name"]: m["value"] for m in devtools.send("Performance.getMetrics")["metrics"]}
    devtools.detach()
    return metrics


def _sizes(page: Page) -> dict[str, float]:
    """Measure at rest: the worker, the archive, the late modules and the rating take their time."""
    page.wait_for_selector('body[data-offline="ready"]', state="attached")
    page.wait_for_function(f"() => ({IN_THE_INBOX})() === 0")
    # The handle that `wait_for_selector` gives would keep this result's elements alive.
    page.locator("#rating-move:not(:empty)").wait_for(state="attached")
    objects, memory = page.evaluate(RUN_PYTHON, _PYTHON)
    # A request to the archive has listeners while it is under way.
    before, metrics = None, metrics_after_collecting(page)
    while before != metrics["JSEventListeners"]:
        page.wait_for_timeout(1000)
        before, metrics = metrics["JSEventListeners"], metrics_after_collecting(page)
    kept = {name: metrics[name] for name in (*_ALLOWANCE, "JSHeapUsedSize")}
    return kept | {"Python's objects": objects, "WebAssembly's memory": memory}


def run(count: int, seed: int) -> str:
    with visit(False) as (page, pages):
        page.goto(f"{pages.origin}/president/?pace=instant")
        settle(page)
        page.evaluate(f"() => {{ crypto.getRandomValues = (bytes) => bytes.fill({seed}); }}")
        reach(page, "#fold-length")
        page.check("#length-endless")
        page.click("#setup-play")
        sizes = []
        for number in range(1, count + 1):
            run_to(page, "hand-over")
            require_running(page, f"hand {number}")
            if number in (max(count // 5, 3), count):
                sizes.append(_sizes(page))
    early, late = sizes
    lines = [f"{name}: {early[name]:,.0f}, then {late[name]:,.0f}" for name in early]
    for name, line in zip(early, lines, strict=True):
        allowed = early[name] + _ALLOWANCE[name] if name in _ALLOWANCE else early[name] * _GROWTH
        require(late[name] <= allowed, line)
    return "\n".join([f"After a fifth of {count:,} hands, and after all:", *lines])
