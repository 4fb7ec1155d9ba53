"""A short seeded run of each strain. Each raises at a fault."""

import sys
from importlib.util import find_spec

import pytest

from game.formats.hand_code import write_code
from tests.tools.apart import strain
from tools.strain import hands, round_trips
from tools.strain.faults import FaultError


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
    assert "JSEventListeners" in strain("tab", 5)


@pytest.mark.site
def test_the_monkey_at_a_persons_pace():
    assert strain("person", 60).startswith("60 actions")


@pytest.mark.skipif(sys.platform == "win32", reason="it sends SIGKILL")
@pytest.mark.site
def test_kill():
    assert strain("kill", 1, "history=150, lasts=500").startswith("Killed 1 time")


@pytest.mark.skipif(sys.platform == "win32", reason="it sends SIGSTOP")
@pytest.mark.site
def test_rooms():
    assert strain("rooms", 1).startswith("1 hand")


@pytest.mark.skipif(not find_spec("atheris"), reason="Atheris is built for Linux on x86-64")
def test_fuzz():
    assert strain("fuzz", 1, "most_inputs=100").count("no fault") == 8
