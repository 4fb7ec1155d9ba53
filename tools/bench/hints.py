"""The coach in the browser: the time from a click to a hint, a review, and two moves played out."""

from tools.bench.report import Report, percentile
from tools.bench.site import visit
from tools.player import close_dialog, settle, step

_HANDS = 8
_TIME = """async ([button, answer]) => {
  const frame = () => new Promise(requestAnimationFrame);
  let last = await frame(), longest = 0;
  const began = performance.now();
  document.querySelector(button).click();
  do {
    const now = await frame();
    [longest, last] = [Math.max(longest, now - last), now];
  } while (!document.querySelector(answer));
  return [performance.now() - began, Math.max(longest, (await frame()) - last)];
}"""


def measure(report: Report) -> None:
    hints: list[float] = []
    reviews: list[list[float]] = []
    playouts: list[list[float]] = []
    with visit() as (page, pages):
        page.goto(f"{pages.origin}/president/?seed=bench&pace=instant")
        page.wait_for_selector("body[data-offline=ready]", state="attached")
        while len(reviews) < _HANDS:
            if settle(page) == "hand-over":
                reviews.append(page.evaluate(_TIME, ["#open-review", "#review"]))
                if page.is_visible("#show-it"):
                    playouts.append(page.evaluate(_TIME, ["#show-it", "#playout[data-complete]"]))
                close_dialog(page)
            elif page.is_enabled("#hint"):
                hints.append(page.evaluate(_TIME, ["#hint", "#advice:not([hidden])"])[0])
                page.keyboard.press("Escape")
            step(page)
    report.note(f"A hint, median of {len(hints)}", f"{percentile(hints, 0.5):.0f} ms")
    report.at_most("A hint, slowest", max(hints), 100, " ms")
    report.at_most(f"A review, slowest of {_HANDS}", max(time for time, _ in reviews), 1000, " ms")
    report.at_most("Longest frame of a review", max(frame for _, frame in reviews), 100, " ms")
    slowest = max(time for time, _ in playouts)
    report.note(f"Both moves played out, slowest of {len(playouts)}", f"{slowest:.0f} ms")
    report.at_most("Longest frame of that", max(frame for _, frame in playouts), 100, " ms")
