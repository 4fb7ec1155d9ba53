"""How quickly the table answers, and how smoothly it moves, on a processor slowed four times."""

from statistics import fmean

from playwright.sync_api import CDPSession, Page

from tools.bench.report import Report, percentile
from tools.bench.site import devtools, visit
from tools.player import PLAYABLE, settle

_TAPS = 120
_CORNER = "e => [e.getBoundingClientRect().x + 12, e.getBoundingClientRect().y + 20]"
_WATCH = """() => {
  Object.assign(window, {taps: [], moving: [], frames_: []});
  // From the finger lifting to the end of the first frame that shows a change to the table.
  let lifted = null;
  addEventListener("touchend", (event) => { lifted = event.timeStamp; }, {capture: true});
  new MutationObserver(() => {
    if (lifted === null) return;
    const from = lifted, channel = new MessageChannel();
    lifted = null;
    channel.port1.onmessage = () => taps.push(performance.now() - from);
    requestAnimationFrame(() => channel.port2.postMessage(0));
  }).observe(document.querySelector("#table"), {subtree: true, childList: true, attributes: true});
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


def _tap(page: Page, touch: CDPSession, selector: str) -> None:
    """Rest a finger on the element for as long as a person does.

    `Input.dispatchTouchEvent` will not do: it stamps an event, then holds it back for a frame. A
    gesture is sent on ticks of 1/60 s, so one of 99 ms is sent just after the time that it bears.
    """
    x, y = page.locator(selector).last.evaluate(_CORNER)
    tap = {"x": x, "y": y, "duration": 99, "gestureSourceType": "touch"}
    touch.send("Input.synthesizeTapGesture", tap)
    page.wait_for_timeout(250)


def watch_play(page: Page, taps: int) -> None:
    """Play by touch at the fast speed, recording `taps`, `frames_` and `moving` in the page."""
    settle(page)
    for control in ("#open-settings", "#speed-fast", "#close"):
        # Sooner, it could pass for the second half of a double tap.
        page.wait_for_timeout(500)
        page.tap(control)
    touch = page.context.new_cdp_session(page)
    page.wait_for_timeout(3000)
    page.evaluate(_WATCH)
    while page.evaluate("taps.length") < taps:
        now = settle(page)
        page.wait_for_timeout(400)
        if now == "turn":
            _tap(page, touch, PLAYABLE)
        _tap(page, touch, "#next" if now == "hand-over" else "#play")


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
