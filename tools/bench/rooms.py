"""A room on loopback: how soon a move is seen elsewhere, and a reloaded guest seated."""

import tempfile
from statistics import median

from playwright.sync_api import sync_playwright

from tools.bench import room_traffic
from tools.bench.report import Report, percentile
from tools.bench.startup import STOPWATCH, time_to_cards
from tools.chromium import launch_options
from tools.pages import Pages
from tools.party import invitation, sit_down
from tools.player import state, step_now
from tools.relays import Broker, site_with

_MOVES, _VISITS = 60, 7
# The pages share the machine's clock. A move is seen at the end of the frame that shows it.
_WATCH = """() => {
  Object.assign(window, {made: [], seen: []});
  const now = () => performance.timeOrigin + performance.now();
  addEventListener("click", ({target}) => target.id == "play" && made.push(now()), true);
  new MutationObserver((changes) => {
    if (!changes.some(({target}) => target.dataset.name == "Bea")) return;
    const channel = new MessageChannel();
    channel.port1.onmessage = () => seen.push(now());
    requestAnimationFrame(() => channel.port2.postMessage(0));
  }).observe(document.body, {subtree: true, attributeFilter: ["data-cards"]});
}"""


def measure(report: Report) -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Broker() as broker,
        sync_playwright() as playwright,
    ):
        pages = Pages(president=site_with([broker]))
        address, launch = (
            f"{pages.origin}/president/",
            playwright.chromium.launch_persistent_context,
        )
        host, mover, watcher = people = [
            launch(
                f"{folder}/{n}", viewport={"width": 360, "height": 640}, **launch_options()
            ).pages[0]
            for n in range(3)
        ]
        host.goto(f"{address}?host&pace=instant")
        sit_down(host, "Ana")
        for page, name in ((mover, "Bea"), (watcher, "Cy")):
            page.goto(link := invitation(host))
            sit_down(page, name)
            page.wait_for_selector("body[data-offline=ready]", state="attached")
            page.evaluate(_WATCH)
        host.locator("[data-guest]").nth(2).wait_for()
        host.click("#start")

        watcher.add_init_script(STOPWATCH)
        mover.wait_for_selector("#hand [data-card]")
        solo = f"{address}?pace=instant&seed=bench"
        visits = [
            (time_to_cards(watcher, solo), time_to_cards(watcher, link)) for _ in range(_VISITS)
        ]
        watcher.evaluate(_WATCH)

        while mover.evaluate("made.length") < _MOVES and state(host) != "match-over":
            for page in people:
                if step_now(page):
                    page.wait_for_timeout(300)
        made, seen = mover.evaluate("made"), watcher.evaluate("seen")
    pages.stop()
    delays = [
        next(later for later in seen if later > time) - time for time in made if time < seen[-1]
    ]
    report.at_most("A guest's move on another guest's screen, median", median(delays), 150, " ms")
    report.note(
        "The same, 95th percentile", f"{percentile(delays, 0.95):.0f} ms of {len(delays)} moves"
    )
    alone, seated = (median(column) for column in zip(*visits, strict=True))
    report.note("Repeat visit, solo; a reloaded guest seated", f"{alone:.0f} ms; {seated:.0f} ms")
    report.at_most("A reloaded guest, against a solo repeat visit", seated / alone, 1.5)
    room_traffic.measure(report)
