"""One runner serves a device that shows no seat, one or several."""

from dataclasses import replace

import pytest

from game.bots.levels import choose
from game.match.info import OWN
from game.match.pace import INSTANT, SPEEDS
from game.match.runner import MatchRunner
from game.match.state import MatchState
from game.match.unattended import play_match
from game.rules.cards import Card
from game.rules.match import QUICK, ScoreSheet
from game.rules.view import ONLOOKER
from game.table.live import LiveTable
from game.table.scene import Phase
from game.tasks import finish
from tests.fakes import Clock, Tab
from tests.helpers import players_of
from tests.match.test_referee import hidden_from, reachable

STATE = MatchState.begin("seed", players_of("", "casual", "", ""), ScoreSheet(length=QUICK))
NONE, ONE, SEVERAL = (), (2,), (0, 3)


class Devices:
    """A transport to one table for each group of seats."""

    def __init__(self, *groups, pace=INSTANT):
        self.pace, self.clock = pace, Clock()
        self.runner = runner = MatchRunner(STATE, OWN, lambda _state: True, self, self.clock)
        self.tabs, self.sent = {here: Tab() for here in groups}, []
        for here, tab in self.tabs.items():
            tab.clock, requests = self.clock, runner.referee.requests
            tab.table = LiveTable(
                runner.info,
                here,
                requests,
                runner.referee.submit_for,
                self.clock,
                tab,
                self,
                None,
                print,
            )
        runner.start()

    def deliver(self):
        for here, tab in self.tabs.items():
            self.sent.append((here, updates := self.runner.updates_for(here), self.runner.state))
            tab.table.receive(updates)

    def keep_gift(self, hand, chosen):
        pass

    def kept_gift(self, hand):
        return ()


def cards_in(value):
    return {item for item in reachable(value) if isinstance(item, Card)}


@pytest.fixture(scope="module")
def played():
    devices = Devices(NONE, ONE, SEVERAL)
    for _ in range(1000):
        devices.clock.run()
        for tab in devices.tabs.values():
            if tab.scene.phase not in (Phase.WAITING, Phase.MATCH_OVER):
                tab.act()
    return devices


def test_every_device_reaches_the_same_result(played):
    results = {(tab.scene.phase, tab.scene.sheet) for tab in played.tabs.values()}
    assert results == {(Phase.MATCH_OVER, played.runner.state.score_sheet)}


def test_a_device_shows_the_hands_of_its_own_seats_and_is_covered_only_if_it_has_several(played):
    for here, tab in played.tabs.items():
        scenes = [scene for _, scene, _ in tab.shown]
        assert {scene.view.seat for scene in scenes if scene.view.hand} == {*here}
        assert {scene.view.seat for scene in scenes if scene.phase.asks} == {*here}
        assert any(scene.phase is Phase.COVERED for scene in scenes) == (here == SEVERAL)


def test_a_device_is_sent_no_card_that_its_seats_may_not_know(played):
    for here, updates, state in played.sent[::7]:
        secret = {card for cards in state.hand.hands for card in cards}
        for seat in here:
            secret &= hidden_from(seat, state.hand)
        assert [update.view.seat for update in updates] == [*(here or [ONLOOKER])]
        assert cards_in(updates).isdisjoint(secret)


def test_an_onlooker_can_do_nothing():
    devices = Devices(NONE)
    devices.clock.run()
    table, before = devices.tabs[NONE].table, devices.runner.state
    table.tap(before.hand.hands[before.hand.turn][0])
    for intent in ("confirm", "pass_", "cut", "hint", "reveal", "undo", "redo", "next_hand"):
        getattr(table, intent)()
    devices.clock.run()
    assert (devices.runner.state, table.scene.selection) == (before, ())


def test_a_bot_stands_in_for_a_person_until_the_seat_is_given_back():
    devices = Devices(NONE, pace=SPEEDS["normal"])
    devices.clock.run()
    runner, hand = devices.runner, devices.runner.state.hand
    runner.stand_in(hand.turn, "beginner")
    runner.stand_in(hand.turn, None)
    devices.clock.run()
    assert runner.state.hand == hand
    runner.stand_in(hand.turn, "beginner")
    devices.clock.run()
    assert runner.state.hand.moves[len(hand.moves)] == choose("beginner", hand.view(hand.turn))
    assert runner.state.players == STATE.players


def test_a_match_played_unattended_ends_as_it_does_at_a_table_of_stand_ins():
    devices = Devices(NONE)
    runner = devices.runner
    for seat in (0, 2, 3):
        runner.stand_in(seat, "beginner")
    for _ in range(QUICK.count):
        devices.clock.run()
        runner.referee.next_hand(0, runner.referee.number)
    assert replace(runner.state, automatic=frozenset()) == finish(play_match(STATE, "beginner"))
