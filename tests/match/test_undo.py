from game.rules.cards import Card
from game.table.scene import Phase
from tests.fakes import Storage, Tab, past_hands
from tests.helpers import position


def test_undo_and_redo_walk_the_players_own_decisions_across_a_reload():
    tab, seen = Tab().sit(), []
    tab.clock.run()
    assert not tab.scene.can_undo
    for _ in range(3):
        seen.append(tab.scene.view)
        tab.act()
    last = tab.scene.view
    for view in reversed(seen):
        tab.table.undo()
        assert tab.scene.view == view
    assert (tab.scene.can_undo, tab.scene.assisted) == (False, True)
    tab = Tab(Storage(tab.storage)).sit()
    for view in (*seen[1:], last):
        tab.table.redo()
        assert tab.scene.view == view
    assert not tab.scene.can_redo


def test_a_free_gift_can_be_undone_but_a_forced_one_is_no_decision():
    hands = "3456 789T 5JQK 6A2*"
    president = Tab().sit(position(hands, titles=(0, 1, 2, 3), leader=3))
    president.table.confirm()
    president.table.undo()
    assert (president.scene.phase, president.scene.selection) == (Phase.EXCHANGE, ("3c", "4c"))
    vagabond = Tab().sit(position(hands, titles=(3, 1, 2, 0)))
    vagabond.table.confirm()
    assert not vagabond.scene.can_undo


def test_another_move_drops_what_was_undone():
    tab = Tab().sit(position("345 678 9TJ QKA"))
    tab.act()
    tab.table.undo()
    tab.table.tap(Card("5c"))
    tab.table.confirm()
    assert not tab.scene.can_redo


def test_only_the_hand_in_which_undo_was_used_is_assisted():
    tab = Tab().sit()
    tab.act()
    tab.table.undo()
    tab.play_to(Phase.HAND_OVER).play_to(Phase.HAND_OVER)
    assert [record.assisted for record in past_hands(tab.profile)] == [True, False]
