from game.match.pace import SPEEDS
from game.rules.cards import Card
from game.rules.errors import Objection
from game.rules.events import Passed, Played
from game.table.scene import Phase
from tests.fakes import Storage, Tab
from tests.helpers import position

NORMAL = SPEEDS["normal"]


def test_a_match_runs_to_its_end_with_one_exchange_in_each_later_hand():
    tab, phases = Tab().sit(), []
    tab.clock.run()
    while tab.scene.phase is not Phase.MATCH_OVER:
        phases.append(tab.scene.phase)
        tab.act()
    hands = len(tab.scene.sheet.results)
    assert max(tab.scene.sheet.scores()) >= 30
    assert phases.count(Phase.HAND_OVER) == phases.count(Phase.EXCHANGE) == hands - 1


def test_a_reload_after_any_move_finds_the_same_position_and_the_same_next_deal():
    tab = Tab().sit()
    for _ in range(40):
        tab.act()
        again = Tab(Storage(tab.storage)).sit()
        assert again.scene == tab.scene
        assert again.game.state == tab.game.state


def test_a_forced_pass_is_made_for_the_player_unless_turned_off():
    hand = position("34 56 78 92", "2", leader=3)
    manual, automatic = Tab(auto_pass=False).sit(hand), Tab().sit(hand)
    assert (manual.scene.phase, automatic.scene.phase) == (Phase.TURN, Phase.WAITING)
    automatic.clock.tick()
    assert automatic.shown[-1][2] == (Passed(0, locked=False),)


def test_a_bots_delay_does_not_depend_on_its_cards():
    def wait_for(cards):
        tab = Tab(pace=NORMAL).sit(position(f"39 {cards} 5K 6Q", "9"))
        tab.clock.run()
        return next((time, type(events[0])) for time, _, events in tab.shown if events)

    (stuck, passed), (spoilt, played) = wait_for("4478"), wait_for("TJA2")
    assert (passed, played) == (Passed, Played)
    assert stuck == spoilt == NORMAL.beat


def test_the_winning_play_stays_on_the_table_for_a_while():
    tab = Tab(pace=NORMAL).sit(position("3* 45 67 89"))
    tab.clock.time = 1
    tab.table.tap(Card("*r"))
    tab.table.confirm()
    assert (tab.scene.phase, tab.scene.trick.top) == (Phase.WAITING, ("*r",))
    tab.clock.tick()
    assert (tab.scene.phase, tab.scene.trick.top) == (Phase.TURN, ())
    assert tab.clock.time > 2


def test_next_hand_is_stored_at_once_and_the_bots_give_only_after_the_result_has_faded():
    tab = Tab(pace=NORMAL).sit().play_to(Phase.HAND_OVER)
    tab.clock.time += 1
    tab.table.next_hand()
    stored = Tab(Storage(tab.storage)).own.load()
    assert (len(stored.sheet.results), stored.hand.moves) == (1, ())
    assert tab.scene.state is Phase.WAITING
    tab.clock.run()
    assert tab.scene.state is Phase.EXCHANGE


def test_a_tap_on_an_unplayable_card_says_why_and_keeps_the_selection():
    tab = Tab().sit(position("3K 45 67 89", "8", leader=3))
    tab.table.tap(Card("Kc"))
    tab.table.tap(Card("3c"))
    assert (tab.scene.selection, tab.scene.refused) == (("Kc",), ("3c", Objection.TOO_WEAK))


def test_once_out_the_player_can_skip_to_the_result():
    tab = Tab(pace=NORMAL).sit(position("3 4567 589T 6JQK", "3"))
    tab.table.skip_to_result()
    tab.clock.run()
    assert (tab.scene.phase, tab.clock.time) == (Phase.HAND_OVER, 0)


def test_a_chosen_gift_is_found_again_on_coming_back():
    tab = Tab().sit(position("3456 789T 5JQK 6A2*", titles=(0, 1, 2, 3), leader=3))
    tab.table.tap(Card("3c"))
    tab.table.tap(Card("6c"))
    assert tab.sit().scene.selection == ("4c", "6c")


def test_a_tab_that_has_been_outplayed_stops_instead_of_overwriting():
    first = Tab().sit()
    first.clock.run()
    second = Tab(first.storage).sit()
    second.act()
    saved = dict(first.storage)
    first.act()
    assert first.moved_elsewhere
    assert first.storage == saved


def test_a_forced_gift_with_a_choice_of_suit_cannot_be_cleared_into_a_dead_end():
    tab = Tab().sit(position("4AA2 356 789 TJQ", titles=(3, 0, 1, 2), suit_lock=True))
    tab.clock.run()
    assert tab.scene.view.has_choice
    tab.table.clear()
    assert tab.scene.can_confirm


def test_last_cards_that_can_go_in_only_one_way_need_no_selecting():
    tab = Tab().sit(position("99 45 67 883", "88", leader=3))
    assert (tab.scene.selection, tab.scene.can_confirm) == ((), True)
    tab.table.confirm()
    assert tab.game.state.hand.table.finished == (0,)
    assert not Tab().sit(position("99 45 67 88")).scene.can_confirm
    assert not Tab().sit(position("39 45 67 83", "8", leader=3)).scene.can_confirm
