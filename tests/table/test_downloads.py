"""What the table does while the late files are still on their way."""

import pytest

from game import data
from game.match.players import against
from game.table.scene import Phase
from tests.fakes import Tab
from tests.helpers import position

HAND = position("3459 678K TJQA")


class SlowLine(data.Source):
    def __init__(self):
        self.is_here, self.waiting = False, []

    def has(self, files):
        return self.is_here or not files

    def prefetch(self, files, then):
        pass

    def request(self, files, then, retry=False):
        self.waiting.append(then)
        return lambda: then in self.waiting and self.waiting.remove(then)

    def arrive(self):
        self.is_here = True
        while self.waiting:
            self.waiting.pop(0)()


@pytest.fixture
def line(monkeypatch):
    monkeypatch.setattr(data, "source", SlowLine())
    return data.source


def test_a_hint_marks_the_hand_only_when_it_is_shown(line):
    tab = Tab().sit(HAND)
    tab.table.hint()
    assert (tab.scene.hint, tab.scene.assisted) == (None, False)
    line.arrive()
    assert tab.scene.hint
    assert tab.scene.assisted


def test_a_hint_that_comes_after_the_move_is_dropped(line):
    tab = Tab().sit(HAND)
    tab.table.hint()
    tab.act()
    line.arrive()
    assert (tab.scene.hint, tab.scene.assisted) == (None, False)


def test_the_tutor_holds_no_move_back_for_a_download(line):
    tab = Tab(tutor=True).sit(HAND)
    tab.act()
    assert (len(tab.game.state.hand.moves) > 1, tab.scene.assisted) == (True, False)


def test_an_expert_waits_for_its_network_and_then_plays_on(line):
    tab = Tab().sit(HAND, players=against(("expert", "casual")))
    tab.act()
    assert (tab.scene.phase, len(tab.game.state.hand.moves)) == (Phase.WAITING, 1)
    line.arrive()
    tab.clock.run()
    assert len(tab.game.state.hand.moves) >= 3
