"""Eight people in a room on 1 Mbit/s lines and three relays: the data they use, and the lag."""

import time
from collections import Counter
from contextlib import ExitStack
from statistics import median

from playwright.sync_api import Page, WebSocket, sync_playwright

from tools.bench.report import Report
from tools.bench.site import devtools
from tools.chromium import launch_options
from tools.pages import Pages
from tools.party import invitation, sit_down
from tools.player import HIDE
from tools.relays import Broker, site_with

_PEOPLE, _RELAYS, _SECONDS, _BYTES_A_SECOND = 8, 3, 75, 1_000_000 / 8
# Each person moves a second after being asked, and presses Next hand. The pages share one clock.
_PLAY = """() => {
  const now = () => performance.timeOrigin + performance.now();
  const click = (selector) => document.querySelector(selector).click();
  Object.assign(window, {made: [], seen: [], moves: 0});
  let asked = 0;
  setInterval(() => {
    const state = document.body.dataset.state;
    asked = ["turn", "exchange", "hand-over"].includes(state) ? asked || now() : 0;
    if (!asked || now() - asked < 1000) return;
    const card = [...document.querySelectorAll("#hand [aria-disabled=false]")].at(-1);
    asked = 0;
    if (state === "hand-over") return click("#next");
    moves++;
    if (state === "turn" && !card) return click("#pass");
    if (document.querySelector("#play").disabled) card.click();
    if (state === "turn") made.push(now());
    click("#play");
  }, 100);
  new MutationObserver(() => seen.push(now()))
    .observe(document.body, {subtree: true, attributeFilter: ["data-cards"]});
}"""


class _Meter:
    """Counts the bytes of one page's sockets, and notes when it sends to each."""

    def __init__(self, page: Page) -> None:
        self.bytes, self.sent_at = Counter[str](), dict[str, list[float]]()
        page.on("websocket", self._opened)

    def _opened(self, socket: WebSocket) -> None:
        def sent(frame: bytes | str) -> None:
            self.bytes["up"] += len(frame)
            if len(frame) > 100:
                self.sent_at.setdefault(socket.url, []).append(time.monotonic())

        socket.on("framereceived", lambda frame: self.bytes.update(down=len(frame)))
        socket.on("framesent", sent)

    def start(self) -> None:
        self.bytes.clear()
        self.sent_at.clear()


def measure(report: Report) -> None:
    with ExitStack() as stack:
        brokers = [stack.enter_context(Broker()) for _ in range(_RELAYS)]
        pages = Pages(president=site_with(brokers))
        browser = stack.enter_context(sync_playwright()).chromium.launch(**launch_options())
        people, meters = list[Page](), []
        for number in range(_PEOPLE):
            page = browser.new_context(service_workers="block").new_page()
            meters.append(_Meter(page))
            opening = f"{pages.origin}/president/?host&players={_PEOPLE}"
            page.goto(invitation(people[0], "lang=en") if people else opening)
            sit_down(page, f"Guest number {number}")
            people.append(page)
        (host := people[0]).locator("[data-guest]").nth(_PEOPLE - 1).wait_for()
        host.click("#start")
        for page in people:
            page.wait_for_selector("#hand [data-card]")
            line = {"downloadThroughput": _BYTES_A_SECOND, "uploadThroughput": _BYTES_A_SECOND}
            devtools(page, "Network.emulateNetworkConditions", offline=False, latency=0, **line)
            page.evaluate(HIDE)
        for page, meter in zip(people, meters, strict=True):
            meter.start()
            page.evaluate(_PLAY)
        host.wait_for_timeout(1000 * _SECONDS)
        hosts, guests = (Counter(meter.bytes) for meter in meters[:2])
        moves = sum(page.evaluate("moves") for page in people)
        made = [at for page in people[2:] for at in page.evaluate("made")]
        seen = people[1].evaluate("seen")
    pages.stop()
    lags = [min(later for later in seen if later > at) - at for at in made if at < seen[-1]]
    hourly, a_move = 3600 / _SECONDS / 1e6, guests["down"] / moves / _RELAYS / 1000
    report.at_most(
        f"A guest's download from one relay, over {moves} moves", a_move, 3, " KB a move"
    )
    report.at_most(
        "A guest's download from three relays", guests["down"] * hourly, 20, " MB an hour"
    )
    report.note(
        "A guest's upload; the host's download and upload",
        "; ".join(
            f"{n * hourly:.0f} MB an hour" for n in (guests["up"], hosts["down"], hosts["up"])
        ),
    )
    report.at_most(
        f"A play on another guest's table, median of {len(lags)}", median(lags), 500, " ms"
    )
    times = [sent for meter in meters for sent in meter.sent_at.values()]
    busiest = max(sum(0 <= other - at < 1 for other in sent) for sent in times for at in sent)
    report.at_most("Messages to one relay in any device's busiest second", busiest, 4)
