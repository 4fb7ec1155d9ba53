from dataclasses import replace

import pytest

from game.match.pace import SPEEDS
from game.rules.cards import PASS, Card, cards_named
from game.rules.moves import Cut, Lay
from game.rules.options import PRESETS
from game.rules.update import Refusal
from game.table.race import LostRace
from game.table.scene import Phase
from tests.fakes import Tab, everything, imported, past_hands
from tests.features.room.network import TERMS, Network
from tests.helpers import players_of
from tests.suited import dealt
from tools.random_play import random_start

NORMAL = SPEEDS["normal"]
SEVENS = Cut(cards_named("7d 7s 7h"))
MINE = "3c 7d 7s 7h, 4c 7c, 5c 5d, 6c Kc"
"""Seat 1 leads the seven, seat 2 must pass, and seat 3 plays on."""
THEIRS = "3c 9c, 4c 4d, 5c 7d 7s 7h, 6c 7c"


def seated(hands, leader=1, players=None, pace=NORMAL, **options):
    hand = dealt(hands, "7c", leader=leader, cut_in=True)
    return Tab(pace=pace, **options).sit(hand, players=players)


def moves(tab):
    return [(seat, " ".join(cards)) for seat, cards in tab.game.state.hand.table.moves[1:]]


@pytest.mark.parametrize("speed", SPEEDS)
def test_a_person_who_takes_most_of_a_second_cuts_in_time(speed):
    tab = seated(MINE.replace("5d", "9d"), pace=SPEEDS[speed])
    tab.clock.wait(0.9)
    assert (tab.scene.phase, tab.scene.cut) == (Phase.WAITING, SEVENS)
    tab.table.cut()
    tab.clock.run()
    assert moves(tab) == [(0, "7d 7s 7h")]
    assert (tab.scene.phase, tab.scene.cut, tab.scene.lost) == (Phase.TURN, None, None)


def test_the_chance_outlasts_a_pass_and_goes_with_the_next_play():
    tab = seated(MINE)
    tab.clock.run()
    assert [scene.cut for _, scene, _ in tab.shown][:3] == [SEVENS, SEVENS, None]


NOBODYS = "3c 7d 7s, 4c 7c, 5c 5d, 6c 7h Kc"


def first_move(hands, players=None):
    tab = seated(hands, players=players)
    tab.clock.run()
    return next(time for time, _, events in tab.shown if events)


def test_alone_the_long_pause_is_only_for_a_cut_of_the_players_own():
    assert (first_move(MINE), first_move(NOBODYS)) == (NORMAL.reaction, NORMAL.beat)


def test_among_people_the_pause_does_not_tell_that_nobody_can_cut():
    assert first_move(NOBODYS, players_of("", "", "casual", "casual")) == NORMAL.reaction


def test_in_a_room_the_pause_tells_a_watcher_nothing_of_the_only_persons_cards():
    network = Network("Ana", terms=TERMS._replace(rules=PRESETS["french-cut"]), pace=NORMAL)
    network.host.deal()
    paces = set()
    network.play_until(
        lambda: paces.add(network.host._hosted.runner._pace()) or network.host.room.hands
    )
    assert paces == {NORMAL}


def test_the_table_keeps_up_with_the_referee_round_eight_seats():
    tab = Tab(pace=NORMAL)
    tab.profile.change(rules=replace(PRESETS["french-cut"], players=8))
    tab.sit()
    while not tab.scene.phase.is_result:
        while tab.clock.timers:
            tab.clock.wait(0.05)
            assert tab.scene.lingering or tab.scene.view.table == tab.game.state.hand.table
        tab.clock.run, run = lambda: None, tab.clock.run
        tab.act()
        tab.clock.run = run


def test_a_bot_takes_a_persons_time_and_can_be_beaten_to_it():
    slow, quick = seated(THEIRS, leader=3), seated(THEIRS, leader=3)
    for tab in (slow, quick):
        tab.table.tap(Card("9c"))
        tab.clock.wait(1.2)
    quick.table.confirm()
    for tab in (slow, quick):
        tab.clock.wait(1.2)
    assert moves(quick)[0] == (0, "9c")
    assert moves(slow) == [(2, "7d 7s 7h")]
    assert (slow.scene.phase, slow.scene.selection) == (Phase.WAITING, ())


def test_a_person_who_can_only_cut_is_not_passed_for():
    tab = seated("3c 7d 7s 7h, 4c, 5c, 6c 7c", leader=3)
    tab.clock.run()
    assert (tab.scene.phase, tab.scene.can_pass, moves(tab)) == (Phase.TURN, True, [])
    tab.table.tap(Card("7s"))
    assert moves(tab) == [(0, "7d 7s 7h")]


def test_cuts_can_be_made_for_the_player_and_taken_back():
    tab = seated(MINE, auto_cut=True)
    tab.clock.run()
    assert moves(tab) == [(0, "7d 7s 7h")]
    tab.table.undo()
    assert (moves(tab), tab.scene.cut) == ([], SEVENS)
    tab.clock.run()
    assert moves(tab)[:2] == [(2, ""), (3, "Kc")]


def test_a_cut_made_for_the_player_is_on_record_until_they_make_it_themselves():
    tab = seated(MINE, auto_cut=True)
    tab.clock.run()
    tab.table.undo()
    tab.table.redo()
    assert tab.game.state.automatic == {1}
    tab.table.undo()
    tab.table.cut()
    assert (moves(tab), tab.game.state.automatic) == ([(0, "7d 7s 7h")], set())


def test_moves_made_for_the_player_go_into_a_backup_and_not_into_the_next_hand():
    deals = (random_start(PRESETS["french-cut"], seed) for seed in range(20))
    tabs = (Tab(auto_cut=True).sit(hand).play_to(Phase.HAND_OVER) for hand in deals)
    tab, other = next(tab for tab in tabs if tab.game.state.automatic), Tab()
    state = tab.game.state
    assert {type(state.hand.moves[at]) for at in state.automatic} == {Cut}
    imported(other.profile, everything(tab.profile))
    assert [hand.automatic for hand in past_hands(other.profile)] == [state.automatic]
    assert (other.own.load().automatic, state.next_hand().automatic) == (state.automatic, set())


def test_no_cut_is_made_for_the_player_that_would_put_them_last():
    hand = dealt("2c 7d 7s 7h, 4c 7c, 6c Kc", "7c", leader=1, cut_in=True, no_top_finish=True)
    tab = Tab(pace=NORMAL, auto_cut=True).sit(hand)
    tab.clock.run()
    assert moves(tab)[0] == (2, "Kc")


def test_someone_whose_cards_are_face_down_cuts_without_being_shown_them():
    tab = seated(MINE, players=players_of("", "casual", "", "casual"))
    tab.clock.run()
    assert moves(tab) == [(0, "7d 7s 7h")]
    assert not any(scene.cut or scene.view.hand for _, scene, _ in tab.shown)


def test_the_referee_forgives_a_cut_the_passes_that_it_has_not_seen_but_no_play():
    referee = seated(MINE, players=players_of("", "", "", "")).game.runner.referee
    assert referee.submit(3, 0, SEVENS) is Refusal.OUT_OF_TURN
    assert referee.submit(2, 0, PASS) is None
    assert referee.submit(0, 0, SEVENS) is None
    referee = seated(MINE, players=players_of("", "", "", "")).game.runner.referee
    assert (referee.submit(2, 0, PASS), referee.submit(3, 1, Lay(cards_named("Kc")))) == (
        None,
        None,
    )
    assert referee.submit(0, 1, SEVENS) is Refusal.STALE


@pytest.mark.parametrize(("first", "lost"), [(0, LostRace.THE_PLAY), (1, LostRace.THE_CUT)])
def test_in_a_room_the_first_to_arrive_stands_and_the_other_is_told(first, lost):
    hand = dealt("7c 4c 5c ..., 7d 7s 7h ..., Kc 8c 9c ...", "7c, pass", cut_in=True)
    network = Network("Ana", "Béa", "Cy", terms=TERMS._replace(rules=hand.deal.rules), pace=NORMAL)
    network.host.deal()
    network.host._hosted.run(replace(network.match, hand=hand), 10)
    network.clock.wait(5)
    cutter, player = network.people["a"], network.people["b"]
    player.guest_table.table.tap(Card("Kc"))
    racers = [(cutter, cutter.guest_table.table.cut), (player, player.guest_table.table.confirm)]
    (winner, go), (loser, follow) = racers[first], racers[1 - first]
    go()
    follow()
    network.clock.wait(0.5)
    assert [move.seat for move in network.match.hand.table.moves[2:]] == [1 + first]
    assert (winner.scene.lost, loser.scene.lost) == (None, lost)
