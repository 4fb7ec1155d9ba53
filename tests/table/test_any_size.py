"""Two to twelve seats, two packs and an opening card, as the people at a device meet them."""

import pytest

from game.formats.links import read_match_link
from game.formats.settings import Settings
from game.i18n.cards import suits_name
from game.i18n.felt import caption
from game.i18n.names import Names, ordinal
from game.match.pace import SPEEDS
from game.rules.cards import Card, cards_named
from game.rules.events import Passed, Played
from game.rules.moves import Cut, Lay
from game.rules.options import CLASSIC
from game.rules.update import Refusal
from game.table.announcements import recap
from game.table.prompts import prompt
from game.table.race import LostRace
from game.table.scene import Phase
from game.table.selection import playable
from tests.fakes import Tab
from tests.helpers import players_of
from tests.suited import dealt

NORMAL = SPEEDS["normal"]
NAMES = Names(Settings())
OTHERS = "4c 4d, 5c 5d, 6c 6d, 8c 8d, 9c 9d"


def tapped(hand, cards):
    tab = Tab(auto_pass=False).sit(hand)
    for card in cards_named(cards):
        tab.table.tap(card)
    return tab


def moves(tab):
    return [(seat, " ".join(cards)) for seat, cards in tab.game.state.hand.table.moves[1:]]


@pytest.mark.parametrize("humans", ["1", "12"])
def test_twelve_players_have_their_own_faces_and_names(humans):
    players = read_match_link({"seed": "s", "players": "12", "humans": humans}).players
    names = Names(Settings(), players)
    assert len({player.face for player in players}) == 12
    assert len({names.seat(seat) for seat in range(12)}) == 12
    assert [ordinal(place) for place in (0, 2, 3, 11)] == ["1st", "3rd", "4th", "12th"]


@pytest.mark.parametrize("copy", ["7h", "7h2"])
def test_either_copy_is_laid_alone_or_in_a_run(copy):
    tab = tapped(dealt(f"7h 7h Kc, {OTHERS}, 3c 3d", "3c", leader=6, packs=2), copy)
    assert tab.scene.selection == (copy,)
    tab = tapped(dealt(f"6h 7h 7h 8h Kc, {OTHERS}", packs=2, runs="above"), f"{copy} 8h")
    assert tab.scene.selection[:] == ("6h", copy, "8h")
    assert playable(tab.scene.view) == tab.scene.view.hand
    tab.table.confirm()
    assert tab.game.state.hand.table.moves[0].cards[1] == copy


def test_a_gift_between_two_copies_is_no_choice_of_suit():
    def line(held):
        hand = dealt(f"{held}, {OTHERS}", titles=(5, 0, 1, 2, 3, 4), packs=2, suit_lock=True)
        return prompt(Tab().sit(hand).scene, NAMES).text

    assert not line("3c Ah Ah 2c").endswith("The suit is your choice.")
    assert line("3c Ah As 2c").endswith("The suit is your choice.")


def test_the_player_is_told_what_the_first_play_must_hold():
    hand = dealt("3c 3d Kc, 4c, 5c, 6c", first_lead="3c", opening="card")
    told = "Your first play must include the three of clubs."
    assert prompt(tapped(hand, "").scene, NAMES) == (told, False)
    assert prompt(tapped(hand, "Kc").scene, NAMES) == (told, True)
    assert tapped(hand, "3d").scene.selection == ("3c", "3d")


def test_cards_put_aside_and_repeated_suits_are_said():
    assert caption(CLASSIC, aside=2).tags == " · 2 cards put aside"
    assert [suits_name(suits, CLASSIC) for suits in ("hh", "hhs")] == [
        "hearts",
        "hearts ×2 and spades",
    ]


def racing(hands, players=None, **rules):
    """Seat 1 has led a pair of sevens, and seat 2 is to move."""
    hand = dealt(hands, "7c 7c", leader=1, packs=2, cut_in=True, **rules)
    return Tab(pace=NORMAL).sit(hand, players=players)


RACE = "3c 7d 7s 7h, 4c 7c 7c, 5c 5d, 6c 6d, 8c 7d 7h, 9c 9d"


def test_a_tap_chooses_the_cards_of_a_cut_and_beats_a_bot_to_it():
    tab = racing(RACE)
    assert tab.scene.cutting_cards == ("7d", "7s", "7h")
    tab.clock.wait(0.6)
    tab.table.tap(Card("7h"))
    tab.clock.run()
    assert moves(tab) == [(0, "7d 7h")]


def test_a_bot_cuts_first_if_the_player_waits_and_the_referee_refuses_a_second_cut():
    tab = racing(RACE)
    tab.clock.wait(NORMAL.reaction)
    assert (moves(tab), tab.scene.cut) == ([(4, "7d2 7h2")], None)
    assert tab.game.runner.referee.submit(0, 0, Cut(cards_named("7d 7s"))) is Refusal.STALE


def test_a_player_whose_cut_comes_second_is_told():
    tab = racing(RACE)
    tab.table.hold(True)
    tab.clock.wait(NORMAL.reaction)
    tab.table.cut()
    tab.table.hold(False)
    assert (moves(tab), tab.scene.lost) == ([(4, "7d2 7h2")], LostRace.THE_CUT)


def test_a_new_play_gives_people_their_time_again_before_a_bot_cuts():
    hands = "3c 7d, 4c 7c, 5c 7h 7s 7s, 6c 6d, 8c 8d, 9c 9d"
    rules = {"packs": 2, "cut_in": True, "equal": "allowed"}
    hand = dealt(hands, "7c, pass, pass, pass, pass", leader=1, **rules)
    tab = Tab(pace=NORMAL).sit(hand, players=players_of("", *["casual"] * 4, ""))
    tab.table.reveal()
    tab.clock.wait(1.3)
    tab.table.tap(Card("7d"))
    tab.table.confirm()
    tab.clock.wait(0.75)
    assert moves(tab)[-1] == (0, "7d")
    tab.clock.wait(1)
    assert (2, "7s 7s2") in moves(tab)


def test_of_people_whose_cards_are_down_the_first_after_the_play_cuts():
    tab = racing(RACE, players_of("", "casual", "casual", "casual", "", "casual"))
    tab.clock.wait(NORMAL.reaction)
    assert moves(tab) == [(4, "7d2 7h2")]


def test_twelve_people_share_a_device_and_each_sees_only_their_own_cards():
    tab = Tab().follow(seed="s", players="12", humans="12", preset="french-cut")
    tab.play_to(Phase.HAND_OVER)
    hands = tab.game.state.hand.deal.hands
    assert all({*scene.view.hand} <= {*hands[scene.view.seat]} for _, scene, _ in tab.shown)
    assert {scene.view.seat for _, scene, _ in tab.shown if scene.view.hand} == {*range(12)}


def test_a_row_of_passes_is_one_sentence_on_the_cover():
    view = Tab().follow(seed="s", players="12").scene.view
    events = (Played(1, Lay(cards_named("7c"))), *(Passed(seat, False) for seat in range(2, 12)))
    assert recap(events, view, NAMES) == ["Fox plays a seven.", "10 players pass."]
    assert recap(events[1:3], view, NAMES) == ["Owl passes.", "Bear passes."]


def test_the_next_to_play_is_pointed_out_past_those_who_sit_out():
    hand = dealt(f"3c Kc Ac, {OTHERS}", "3c, pass, 5c, 6c, 8c", pass_locks=True)
    scene = Tab(pace=NORMAL).sit(hand).scene
    assert (scene.turn, scene.next_up) == (5, 0)
    assert prompt(scene, NAMES).text == "Waiting for Cat… You are next."
    hand = dealt(f"3c Kc Ac, {OTHERS}", "3c, pass, 5c, 6c, 8c, 9c", pass_locks=True)
    assert Tab(pace=NORMAL).sit(hand).scene.next_up == 2


def test_eleven_passes_take_no_longer_than_five_do_at_a_smaller_table():
    def wait(players):
        table = Tab().follow(seed="s", players=players).game.state.hand.timeline()[0][0].table
        return NORMAL.before_move((Passed(1, False),), table)

    assert wait("4") == wait("5") == NORMAL.beat * 0.7
    assert 11 * wait("12") <= 5 * wait("5")
