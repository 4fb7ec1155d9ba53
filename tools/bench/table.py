"""How quickly the table answers, and how smoothly it moves, on a processor slowed four times."""

from statistics import fmean

from playwright.sync_api import Page

from tools.bench.report import Report, percentile
from tools.bench.site import devtools, visit
from tools.player import PLAYABLE, settle

_TAPS = 60
_CORNER = "e => [e.getBoundingClientRect().x + 12, e.getBoundingClientRect().y + 20]"
_WATCH = """() => {
  Object.assign(window, {taps: [], moving: [], frames_: []});
  // From the finger lifting to the end of the first frame drawn after the click was handled.
  addEventListener("click", (event) => requestAnimationFrame(() => {
    const channel = new MessageChannel();
    channel.port1.onmessage = () => taps.push(performance.now() - event.timeStamp);
    channel.port2.postMessage(0);
  }));
  let last = 0, running = 0;
  for (const [kind, step] of [["start", 1], ["end", -1], ["cancel", -1]])
    addEventListener(`animation${kind}`, ({animationName}) => {
      if (["arrive", "sweep"].includes(animationName)) running += step;
    });
  requestAnimationFrame(function frame(now) {
    if (last) frames_.push(now - last);
    if (last && running > 0) moving.push(now - last);
    last = now;
    requestAnimationFrame(frame);
  });
}"""


def _tap(page: Page, selector: str) -> None:
    """Rest a finger on the element for as long as a person does."""
    x, y = page.locator(selector).last.evaluate(_CORNER)
    touch = page.context.new_cdp_session(page)
    touch.send(
        "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
    )
    page.wait_for_timeout(90)
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.wait_for_timeout(250)


def watch_play(page: Page, taps: int) -> None:
    """Play by touch at the fast speed, recording `taps`, `frames_` and `moving` in the page."""
    settle(page)
    page.click("#open-settings")
    page.check("#speed-fast")
    page.click("#close")
    page.wait_for_timeout(3000)
    page.evaluate(_WATCH)
    while page.evaluate("taps.length") < taps:
        now = settle(page)
        page.wait_for_timeout(400)
        if now == "turn":
            _tap(page, PLAYABLE)
        _tap(page, "#next" if now == "hand-over" else "#play")


def measure(report: Report) -> None:
    with visit() as (page, pages):
        page.goto(f"{pages.origin}/president/?seed=bench")
        settle(page)
        devtools(page, "Emulation.setCPUThrottlingRate", rate=4)
        watch_play(page, _TAPS)
        taps, moving = page.evaluate("[taps, moving]")
    report.note("Tap to next frame, median", f"{percentile(taps, 0.5):.0f} ms")
    report.at_most("Tap to next frame, 95th percentile", percentile(taps, 0.95), 50, " ms")
    report.at_least("Frames a second while cards move", 1000 / fmean(moving), 55)
