from functools import partial
from itertools import pairwise

import pytest

from game.bots.levels import choose
from game.features.profile.figures import HandFilter
from game.match.pace import SPEEDS
from game.match.players import Sharing
from game.rules.cards import PASS, Card, without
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


def moves(tab):
    return [
        (seat, "".join(card.rank for card in cards)) for seat, cards in tab.scene.view.table.moves
    ]


def test_whoever_passes_the_trick_as_they_hand_over_is_not_asked_until_it_ends():
    tab = Tab().sit(position("3KK 49A 5T7"), players=ALL[:3])
    lay(tab, "3c")
    tab.table.toggle_passing(tab.scene.last_holder)
    assert (asked(tab), tab.scene.passing) == ((Phase.COVERED, 1), (0,))
    lay(tab, "4c")
    assert lay(tab, "5c") == (Phase.COVERED, 1)
    lay(tab, "9c")
    tab.table.pass_unseen()
    assert (asked(tab), tab.scene.passing) == ((Phase.COVERED, 1), ())
    assert moves(tab)[3:] == [(0, ""), (1, "9"), (2, ""), (0, "")]


def test_the_person_named_passes_once_or_for_the_trick_and_no_card_is_shown():
    tab = Tab().sit(position("36K 49 5TA 782"), players=ALL)
    lay(tab, "3c")
    tab.shown.clear()
    tab.table.pass_unseen()
    tab.table.toggle_passing(2)
    assert (asked(tab), tab.scene.passing) == ((Phase.COVERED, 3), (2,))
    assert all(scene.face_down for _, scene, _ in tab.shown)
    lay(tab, "7c")
    assert lay(tab, "Kc") == (Phase.COVERED, 1)
    tab.table.pass_unseen()
    assert asked(tab) == (Phase.COVERED, 3)


def test_a_lead_cannot_be_passed_nor_can_one_person_alone_pass_the_trick():
    tab = Tab().sit(position("39 45 6A 78"), players=ALL)
    tab.table.pass_unseen()
    tab.table.toggle_passing(0)
    assert (asked(tab), tab.scene.passing, moves(tab)) == ((Phase.COVERED, 0), (), [])
    alone = Tab().sit(position("9K 45 6A 78", "7", leader=3))
    alone.table.toggle_passing(0)
    assert (asked(alone), len(moves(alone))) == ((Phase.TURN, 0), 1)


@pytest.mark.parametrize("way", ["untick", "ask again", "undo", "reload"])
def test_passing_the_trick_is_taken_back(way):
    tab = Tab().sit(position("3KK 49A 5T7"), players=ALL[:3], sharing=Sharing(helps=True))
    lay(tab, "3c")
    tab.table.toggle_passing(0)
    lay(tab, "4c")
    if way == "undo":
        tab.table.undo()
        lay(tab, "4c")
    else:
        untick = partial(tab.table.toggle_passing, 0)
        {"untick": untick, "ask again": tab.table.ask_again, "reload": tab.sit}[way]()
    assert lay(tab, "5c") == (Phase.COVERED, 0)


@pytest.mark.parametrize("rules", [{"equal": "allowed"}, {"equal": "or_nothing"}])
def test_passing_the_trick_looks_and_lasts_the_same_whatever_the_cards(rules):
    def seen(hands):
        tab = Tab(pace=SPEEDS["normal"])
        deal = position(hands, "3", leader=3, **rules)
        tab.sit(deal, players=ALL).clock.run()
        tab.table.toggle_passing(3)
        lay(tab, "9c")
        tab.table.pass_unseen()
        asked(tab)
        lay(tab, "9s")
        assert moves(tab)[3:5] == [(2, "9"), (3, "")]
        return [(time, scene) for time, scene, _ in tab.shown if scene.face_down]

    assert seen("9AK 9T7 9JQ 346") == seen("946 9T7 9JQ 3AK")


def test_where_a_pass_locks_there_is_nothing_more_to_give_up():
    tab = Tab().sit(position("39 45 6A 78", pass_locks=True), players=ALL)
    lay(tab, "3c")
    tab.table.toggle_passing(1)
    assert (asked(tab), tab.scene.in_trick, tab.scene.passing) == (
        (Phase.COVERED, 2),
        (0, 2, 3),
        (),
    )


def test_a_cut_is_still_made_for_someone_who_is_passing():
    tab = Tab().sit(position("339 448 55K 557", "33", cut_in=True), players=ALL)
    tab.table.toggle_passing(3)
    lay(tab, "4c")
    lay(tab, "5c")
    assert moves(tab)[-2:] == [(2, "55"), (3, "55")]


def test_while_a_pass_is_on_its_way_to_a_rooms_host_the_cover_takes_no_other_answer():
    tab, sent = Tab().sit(position("39 45 6A 78"), players=ALL), []
    lay(tab, "3c")
    table, requests = tab.table, tab.table._requests
    table._requests = requests._replace(submit=lambda *request: sent.append(request))
    table.toggle_passing(1)
    for act in (table.pass_unseen, table.reveal, table.ask_again, partial(table.toggle_passing, 1)):
        act()
    assert (len(sent), tab.scene.state, tab.scene.face_down) == (1, Phase.WAITING, True)
    requests.submit(*sent[0])
    assert (asked(tab), tab.scene.passing) == ((Phase.COVERED, 2), (1,))


def handovers_a_hand(hands, passes_the_trick=False, passes_unseen=False):
    """Count how often four casual players turn their cards up in a first hand.

    One passes the trick on handing over after a pass, or when nothing left would beat their own
    play. One who would pass, and has seen their cards in this hand, may say so from the cover.
    """
    count = 0
    for number in range(hands):
        tab, looked = Tab().follow(seed=f"evening {number}", humans="4"), set()
        while not asked(tab)[0].is_result:
            table, seat = tab.table, tab.scene.view.seat
            move = choose("casual", view := tab.game.state.hand.view(seat))
            if tab.scene.phase is Phase.COVERED:
                if passes_unseen and move == PASS and seat in looked:
                    table.toggle_passing(seat) if passes_the_trick else table.pass_unseen()
                    continue
                count += 1
                looked.add(seat)
                table.reveal()
            table._offer(move)
            left = without(view.hand, move)
            done = move == PASS or not any(tab.scene.view.table.legal_moves(left))
            if passes_the_trick and done:
                table.toggle_passing(seat)
    return count / hands


def test_passing_without_the_device_spares_many_handovers():
    before = handovers_a_hand(3)
    assert handovers_a_hand(3, passes_the_trick=True) < before
    assert handovers_a_hand(3, passes_the_trick=True, passes_unseen=True) < before * 0.7
