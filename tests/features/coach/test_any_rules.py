"""The coach at tables with runs, wild cards, suits, cuts and two to twelve seats."""

import pytest

from game.features.coach.course import Course
from game.features.coach.exercise import read_held
from game.features.coach.grades import Grade, MistakeKind, judge
from game.features.coach.hints import hint
from game.features.coach.reasons import ReasonKind
from game.features.coach.retry import Retry
from game.features.coach.words.advice import advice_text, hint_text, objection_text
from game.formats.hand_code import read_code
from game.formats.settings import Settings
from game.i18n.names import Names
from game.rules.cards import PASS, as_move, cards_named
from game.rules.moves import Cut, Run
from game.table.coaching import TutorWarning
from game.table.scene import Phase
from tests.fakes import Tab
from tests.features.coach.positions import RULE_SETS, finished, review, suited
from tests.helpers import cards

NAMES = Names(Settings())
CUT = Cut(cards_named("9s 9h"))


@pytest.mark.parametrize("seed", [*range(4, 9), *range(10, len(RULE_SETS) + 1)])
def test_a_review_judges_the_moves_that_the_seat_made_and_can_word_them(seed):
    hand = finished(seed)
    found = review(hand)
    made = [move.cards for move in hand.table.moves if move.seat == 0]
    judged = [turn for turn in found.turns if not turn.before.gift]
    own = [j.played.cards for before, j in judged if before.turn == 0 or j.played.cards]
    assert [(type(play), play.shows if play else "") for play in own] == [
        (type(play), play.shows if play else "") for play in made
    ]
    assert found.par + found.deal + found.play + found.rest == pytest.approx(found.result)
    assert 0 <= found.accuracy <= 100 - bool(found.mistakes)
    for _before, judgement in found.decisions:
        assert advice_text(judgement, NAMES)
        assert not judgement.best.cards or not judgement.view.objection(judgement.best.cards)


@pytest.mark.parametrize(
    ("hand", "play"),
    [
        (suited("4h5h*r 9c7d AsAd", wild="jokers", runs="higher"), "Play a run from"),
        (suited("Kc*r 9c7d AsQdQs", "QQ", 2, wild="jokers"), "Play a pair of kings, with a joker."),
        (suited("TcTh Jc5d 6h7d", "6h", 2, suit_lock=True), "Play a ten (hearts)."),
        (suited("4c9s9h Jc5d 9c9d7d", "99", 2, cut_in=True), "Cut in with a pair of nines."),
    ],
)
def test_a_hint_selects_its_exact_play_and_the_table_makes_it(hand, play):
    tab = Tab().sit(hand)
    tab.table.hint()
    advice = tab.scene.remark
    assert advice.words(tab.scene.view, NAMES).startswith(play)
    tab.table.confirm()
    assert tab.game.state.hand.moves[len(hand.moves)] == as_move(advice.cards)


def test_a_hint_for_a_forced_gift_chooses_the_suit_that_keeps_a_run():
    hand = suited("3c4d6s 3d4s7s 5c8d9sTd JhQhKhKcAs", titles=(0, 1, 2, 3), runs="higher")
    advice = hint(hand.view(3))
    assert set(advice.cards) == {"As", "Kc"}
    assert (advice.reason.kind, type(advice.reason.cards)) == (ReasonKind.BREAKS_RUN, Run)
    assert not judge(hand.view(3), cards_named("Kh As")).grade


def test_a_cut_let_go_out_of_turn_is_judged_once_and_not_retried():
    hand = suited("4c9s9h 9c9d5d JcJd KcKd", "99 pass KK", 1, cut_in=True)
    ((_before, judgement),) = (found := review(hand)).turns
    assert (judgement.played.cards, judgement.best.cards) == (PASS, CUT)
    assert (judgement.mistake, found.retries) == (MistakeKind.MISSED_WAY_OUT, [])
    assert "Cut in with a pair of nines." in advice_text(judgement, NAMES)
    said = objection_text(judgement, NAMES)
    assert said == "Waiting gives up a sure way to be the next player out."


def test_a_cut_that_is_passed_over_and_then_lost_is_blamed_once():
    found = review(suited("4c9s9h JcJd KcKd 9c9d5d", "99 pass JJ", 3, cut_in=True))
    assert [turn.judgement.best.cards for turn in found.mistakes] == [CUT]


def test_a_cut_made_out_of_turn_is_the_cutters_move_and_nobody_elses():
    hand = suited("4c9s9h 9c9d5d JcJd KcKd", "99 !9s9h", 1, cut_in=True)
    assert [turn.judgement.is_best for turn in review(hand).turns] == [True]
    assert review(hand, 2).turns == ()


def test_a_cut_that_leaves_only_a_forbidden_card_is_a_mistake():
    hands = "9s9h2c 9c9d5d6d7dTd 3c4c5c6cJcJd 3d4d7c8cKcQd"
    hand = suited(hands, "99 !9s9h", 1, cut_in=True, no_top_finish=True)
    ((_before, judgement),) = review(hand).mistakes
    assert (judgement.mistake, judgement.reason.kind) == (
        MistakeKind.FORBIDDEN_FINISH,
        ReasonKind.DEAD_END,
    )
    assert "Do not cut in." in advice_text(judgement, NAMES)


def test_a_missed_cut_is_retried_with_the_cut():
    hand = suited("4c9s9h 9c9d5d JcJd KcKd", "99 pass pass pass", 1, cut_in=True)
    (turn,), tab = review(hand).retries, Tab()
    tab.sit(at=Course(tab.profile, [Retry(turn)])).table.cut()
    tab.clock.run()
    assert (tab.scene.phase, tab.scene.exercise.attempt.is_best) == (Phase.HAND_OVER, True)


def french_trap():
    """The player holds K 2 2, and must equal a king or pass."""
    return read_code(
        "21M62143718191A2000KbBA0mfEgLqGGl6xq7qG201s69CFsEDv23v47vKNvacsvilvopJHGsOdjtkuAILQesghNDe3"
    )


def test_the_king_that_forces_a_forbidden_finish_is_not_hinted_and_the_pass_is_best():
    view = french_trap().view(0)
    assert hint_text(view, hint(view), NAMES).startswith(
        "Pass. Playing a king leaves you only a pair of twos, which you may not finish on."
    )
    assert judge(view, PASS).is_best


def test_the_tutor_holds_that_king_back_and_the_review_blames_it_and_not_luck():
    hand = french_trap()
    tab, king = Tab(tutor=True).sit(hand), cards(hand, "K")
    tab.table.tap(king[0])
    tab.table.confirm()
    assert isinstance(tab.scene.remark, TutorWarning)
    assert tab.scene.remark.words(NAMES) == (
        "That leaves you only a pair of twos, which you may not finish on."
    )
    tab.table.confirm()
    found = review(tab.play_to(Phase.HAND_OVER).game.state.hand)
    worst = found.moment.judgement
    assert (found.result, worst.played.cards, worst.grade) == (1, king, Grade.BAD_MISTAKE)
    assert (worst.mistake, worst.played.points) == (MistakeKind.FORBIDDEN_FINISH, 1)
    assert found.play <= 1 - worst.best.points < min(-1, found.rest)
    assert found.accuracy < 50


@pytest.mark.parametrize(
    ("own", "trap", "rules"),
    [
        ("5c2c2d", "5", {}),
        ("5c8c", "5", {"eight_closes": True}),
        ("5c6c7c*r", "5c-6c-7c", {"runs": "above", "wild": "jokers"}),
        ("5c*r", "5*", {"wild": "jokers"}),
        ("5cAd", "5", {"master_card": "Ad"}),
    ],
)
def test_a_move_into_any_forbidden_finish_is_worth_the_last_place_and_is_blamed(own, trap, rules):
    hand = suited(f"{own} 3469JQ 3479TK 346TJK", no_top_finish=True, **rules)
    judgement = judge(view := hand.view(0), read_held(trap, view))
    assert hint(view).cards != judgement.played.cards
    assert (judgement.played.points, judgement.mistake) == (1, MistakeKind.FORBIDDEN_FINISH)
