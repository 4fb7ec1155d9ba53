import random
import re

import pytest

from game.features.coach.course import Course, lesson
from game.features.coach.grades import judge
from game.features.coach.lesson import STEPS
from game.features.coach.picker import MovePicker
from game.features.coach.retry import Retry
from game.features.coach.review import ReviewedMove
from game.features.coach.words.advice import verdict_name
from game.features.coach.words.difference import answer_text, expected_text
from game.formats.settings import Settings
from game.i18n.names import Names
from game.match.faces import FACES
from game.match.players import friend
from game.rules.cards import PASS, ranks_of
from game.rules.moves import Cut
from game.table.scene import Phase
from tests.fakes import Tab
from tests.features.coach.positions import RULE_SETS, decisions, suited, trap
from tests.helpers import cards

NAMES = Names(Settings())
TRAP, BAD, BEST = trap()
EXCHANGE = suited("3679 458T 458J 3562", "62 J", 3, (0, 1, 2, 3))


@pytest.mark.parametrize("seed", range(len(RULE_SETS)))
def test_whatever_is_tapped_is_a_legal_move_with_an_answer_that_repeats_no_sentence(seed):
    rng, answered = random.Random(seed), 0
    positions = [hand for hand, _move in decisions([seed]) if not (hand.gift and hand.gift.forced)]
    for hand in positions[:: len(positions) // 3]:
        picker = MovePicker(hand.view(hand.turn))
        for _ in range(3):
            picker.tap(rng.choice(sorted(picker.usable)))
            if picker.options:
                picker.choose(rng.randrange(len(picker.options)))
            if (move := picker.move) is not None:
                hand.apply(move)
                pair = picker.pair()
                assert pair.other != pair.judgement.played
                said = f"{verdict_name(pair.judgement)}. {answer_text(pair, NAMES)}"
                sentences = re.split(r"(?<=[.!:]) ", f"{said} {expected_text(pair)}")
                assert len(set(sentences)) == len(sentences)
                answered += 1
    assert answered


def test_a_pass_can_be_picked_except_for_a_lead():
    picker = MovePicker(suited("59 46 37", "3", 2).view(0))
    picker.tap(picker.view.hand[0])
    picker.toggle_pass()
    assert (picker.move, picker.selection.cards) == (PASS, ())
    picker.toggle_pass()
    assert picker.move is None
    leading = MovePicker(suited("59 46 37").view(0))
    leading.toggle_pass()
    assert leading.move is None


def test_a_card_that_cannot_go_is_refused_and_the_move_stays():
    hand = suited("59 46 37", "7", 2)
    picker = MovePicker(hand.view(0), nine := cards(hand, "9"))
    picker.tap(five := cards(hand, "5")[0])
    assert (picker.move, picker.refused[0]) == (nine, five)


def test_out_of_turn_only_the_cut_or_letting_it_go_can_be_picked():
    view = suited("Ac9s9h 9c9d5d JcJd KcKd", "99", 1, cut_in=True).view(0)
    for card in view.hand:
        picker = MovePicker(view)
        picker.tap(card)
        assert type(picker.move) is (Cut if card.rank == "9" else type(None))
    picker.toggle_pass()
    assert picker.move == PASS


def test_a_gift_is_a_move_once_it_is_whole_and_a_further_card_replaces_the_earliest():
    picker, moves = MovePicker(EXCHANGE.view(0)), []
    for rank in "9377":
        picker.tap(cards(EXCHANGE, rank)[0])
        moves.append(picker.move and ranks_of(picker.move))
    assert moves == [None, "39", "37", None]


def test_a_gift_from_a_hand_of_one_rank_has_no_other_to_be_set_against():
    hand = suited("AA 458T 458J 3AA", "AA J", 3, (0, 1, 2, 3))
    assert hand.view(0).has_choice
    assert MovePicker(hand.view(0), cards(hand, "AA")).pair() is None


def test_after_a_hint_the_table_offers_to_question_any_other_selection():
    tab = Tab().sit(TRAP)
    assert not tab.scene.offers_why_not
    tab.table.hint()
    tab.clock.run()
    assert (tab.scene.offers_why_not, tab.scene.questioned) == (True, None)
    tab.table.clear()
    other = next(play for play in TRAP.view(0).legal_moves() if play and play.rank != BEST.rank)
    tab.table.tap(other[0])
    assert (tab.scene.offers_why_not, tab.scene.questioned.rank) == (True, other.rank)
    tab.table.confirm()
    tab.clock.run()
    assert not tab.scene.offers_why_not


def test_a_move_that_the_tutor_holds_back_can_be_questioned():
    tab = Tab(tutor=True).sit(TRAP)
    while len(tab.scene.selection) != len(BAD):
        tab.table.tap(BAD[0])
    tab.table.confirm()
    assert (tab.scene.offers_why_not, ranks_of(tab.scene.questioned)) == (True, ranks_of(BAD))


def test_asking_counts_as_help_and_is_refused_where_help_is():
    tab = Tab().sit(TRAP)
    assert tab.table.ask_why_not()
    assert Tab(tab.storage).sit().scene.assisted
    friends = tuple(friend(name, face) for name, face in zip("ABCD", FACES, strict=False))
    shared, learner = Tab().sit(TRAP, players=friends), Tab()
    shared.table.reveal()
    for refused in (shared, learner.sit(at=lesson(learner.profile))):
        assert refused.scene.phase is Phase.TURN
        assert (refused.table.ask_why_not(), refused.scene.assisted) == (False, False)


def test_a_retry_of_a_gift_selects_nothing_though_a_match_and_the_lesson_do():
    turn = ReviewedMove(EXCHANGE, judge(EXCHANGE.view(0), cards(EXCHANGE, "92")))
    tab = Tab()
    tab.sit(at=Course(tab.profile, [Retry(turn)]))
    assert (tab.scene.phase, tab.scene.selection) == (Phase.EXCHANGE, ())
    assert len(tab.sit(at=Course(tab.profile, STEPS, len(STEPS) - 1)).scene.selection) == 2
    assert len(Tab().sit(EXCHANGE).scene.selection) == 2
