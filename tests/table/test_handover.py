from itertools import pairwise

import pytest

from game.features.profile.figures import HandFilter
from game.match.pace import SPEEDS
from game.match.players import Sharing
from game.rules.cards import Card
from game.rules.events import Passed, Played
from game.rules.options import CLASSIC
from game.rules.pack import pack
from game.storage.place_log import category_key, read_category
from game.table.scene import Phase
from tests.fakes import Tab, past_hands
from tests.helpers import players_of, position
from tests.match.test_referee import reachable

ALL = players_of("", "", "", "")
TWO = players_of("", "beginner", "", "beginner")


def asked(tab):
    tab.clock.run()
    return tab.scene.phase, tab.scene.view.seat


def lay(tab, card):
    tab.table.reveal()
    tab.table.tap(Card(card))
    tab.table.confirm()
    return asked(tab)


@pytest.mark.parametrize("pace", [None, SPEEDS["fast"]])
def test_in_a_whole_match_nobody_is_shown_cards_but_by_asking_or_being_the_last_left(pace):
    tab = (Tab(pace=pace) if pace else Tab()).follow(seed="round", humans="4")
    tab.play_to(Phase.MATCH_OVER)
    scenes = [scene for _, scene, _ in tab.shown]
    assert {scene.view.seat for scene in scenes if scene.phase is Phase.EXCHANGE} == {0, 1, 2, 3}
    for before, scene in pairwise(scenes):
        if not scene.face_down and (before.face_down or before.view.seat != scene.view.seat):
            assert (before.phase, before.view.seat) == (Phase.COVERED, scene.view.seat)
        if scene.phase is Phase.COVERED:
            cards = {i for i in reachable(scene) if isinstance(i, str) and i in pack(CLASSIC)}
            assert cards == {card for move in scene.view.table.moves for card in move.cards}


def test_the_next_person_is_told_what_has_happened_since_their_last_turn():
    tab = Tab().sit(position("39K 4A 5JQ 6T", "3 4"), players=TWO)
    assert lay(tab, "5c") == (Phase.COVERED, 0)
    expected = (Played(1, ("4c",)), Played(2, ("5c",)), Played(3, ("6c",)))
    assert tab.scene.missed == tab.sit().scene.missed == expected


def test_a_pass_that_all_can_see_is_forced_needs_no_handing_over():
    tab = Tab().sit(position("339 K 55A 67"), players=ALL)
    assert lay(tab, "3c") == (Phase.COVERED, 2)
    assert tab.scene.missed[-1] == Passed(1, locked=False)


def test_one_card_may_be_a_joker_so_its_pass_is_not_plain_to_see():
    assert lay(Tab().sit(position("339 K 55A 6*"), players=ALL), "3c") == (Phase.COVERED, 1)


@pytest.mark.parametrize(("quick", "seat"), [(False, 1), (True, 2)])
def test_other_forced_passes_are_skipped_only_if_the_table_wishes(quick, seat):
    tab = Tab().sit(position("39 45 6A 78"), players=ALL, sharing=Sharing(quick_passes=quick))
    assert lay(tab, "9c") == (Phase.COVERED, seat)
    tab.table.reveal()
    assert asked(tab) == (Phase.TURN, seat)


def test_with_one_person_left_nothing_is_covered():
    tab = Tab().sit(position("3 45K 9AA 678"), players=TWO)
    assert lay(tab, "3c") == (Phase.TURN, 2)


def test_the_match_resumes_covered():
    tab = Tab().follow(seed="round", humans="2")
    tab.play_to(Phase.TURN)
    again = Tab(tab.storage).follow(seed="round", humans="2")
    assert (asked(again), again.scene.view.hand) == ((Phase.COVERED, tab.scene.view.seat), ())


def test_undo_and_hints_are_off_unless_turned_on_and_undo_covers_again():
    for helps in (False, True):
        tab = Tab().sit(position("39 45 6A 78"), players=ALL, sharing=Sharing(helps))
        lay(tab, "3c")
        tab.table.reveal()
        assert tab.scene.can_hint == tab.scene.can_undo == helps
        tab.table.undo()
        assert asked(tab) == ((Phase.COVERED, 0) if helps else (Phase.TURN, 1))


def test_its_hands_are_kept_apart_from_those_against_bots():
    tab = Tab().follow(seed="round", humans="2").play_to(Phase.HAND_OVER)
    [category] = [read_category(category_key(hand)) for hand in past_hands(tab.profile)]
    assert not HandFilter().takes(category)
    assert HandFilter(level="friends").takes(category)
