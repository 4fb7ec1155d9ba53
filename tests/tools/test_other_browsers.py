"""A hand in Firefox and in WebKit, and a room with Firefox."""

import pytest

from tests.tools.apart import apart
from tools.other_browsers import missing
from tools.strain import browsers


@pytest.mark.parametrize(("name", "wrapper"), [("firefox", ()), ("webkit", ("xvfb-run", "-a"))])
@pytest.mark.site
def test_a_hand_in_another_browser(name, wrapper):
    if absent := missing(name):
        pytest.skip(f"{name} needs {' and '.join(absent)} on PATH")
    code = f"from tools.strain import browsers; print(browsers.play_in({name!r}, [1], 'hand-over'))"
    assert "hands played: 1" in apart(code, *wrapper)


@pytest.mark.site
def test_a_room_with_firefox_as_a_guest():
    if absent := missing("firefox"):
        pytest.skip(f"firefox needs {' and '.join(absent)} on PATH")
    code = "from tools.strain import browsers; print(browsers.room_with('firefox', True))"
    assert "all agree on 20 points" in apart(code)


def test_with_no_display_the_long_run_says_so_at_once(monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    with pytest.raises(SystemExit, match="xvfb-run -a"):
        browsers.run(1, 1)
