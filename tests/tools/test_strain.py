"""A short seeded run of each strain. Each raises at a fault."""

import subprocess
import sys
from importlib.util import find_spec

import pytest

from game.formats.hand_code import write_code
from game.storage.transfer import FEW
from tools.bootstrap import ROOT
from tools.other_browsers import missing
from tools.strain import hands, round_trips
from tools.strain.faults import FaultError


def apart(code, *wrapper):
    """Use a process of its own, since each part drives its own Playwright or Atheris."""
    command = [*wrapper, sys.executable, "-c", code]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, (done.stdout + done.stderr)[-3000:]
    return done.stdout


def strain(part, count, more=""):
    return apart(f"from tools.strain import {part}; print({part}.run({count}, 1, {more}))")


def test_hands():
    told = strain("hands", 100)
    assert (told.startswith("100 hands"), " 0 " in told) == (True, False)


def test_hands_would_catch_an_illegal_move(monkeypatch):
    monkeypatch.setattr(hands, "_EVERY_LEVEL", 1)
    monkeypatch.setattr(hands, "choose", lambda _level, _view: ())
    with pytest.raises(FaultError, match="hand 1"):
        hands.play("1")


def test_hands_would_catch_a_format_that_loses_a_move(monkeypatch):
    monkeypatch.setattr(hands, "_WRITTEN", 1)
    monkeypatch.setattr(round_trips, "write_code", lambda hand: write_code(hand.timeline()[-2][0]))
    with pytest.raises(FaultError, match="changed in its code"):
        hands.play("1")


@pytest.mark.site
def test_tab():
    assert "JSEventListeners" in strain("tab", 7)


@pytest.mark.parametrize("part", ["monkey", "person"])
@pytest.mark.site
def test_monkey(part):
    assert strain(part, 100).startswith("100 actions")


@pytest.mark.skipif(sys.platform == "win32", reason="it sends SIGKILL")
@pytest.mark.site
def test_kill():
    assert strain("kill", 2, f"history={2 * FEW}").startswith("Killed 2 times")


@pytest.mark.skipif(sys.platform == "win32", reason="it sends SIGSTOP")
@pytest.mark.site
def test_rooms():
    assert strain("rooms", 2).startswith("2 hands")


@pytest.mark.skipif(not find_spec("atheris"), reason="Atheris is built for Linux on x86-64")
def test_fuzz(quick):
    assert strain("fuzz", 1, "most_inputs=100" * quick).count("no fault") == 8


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
    code = "from tools.strain import browsers; print(browsers.room_with('firefox'))"
    assert "all agree on 20 points" in apart(code)
