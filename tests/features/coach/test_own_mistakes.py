"""The player's own mistakes as exercises, and the habit to work on."""

import json
from datetime import timedelta
from functools import partial

import pytest

from game.features.coach.course import mistake_course
from game.features.coach.grades import Grade, Judgement, MistakeKind, judge
from game.features.coach.habit import exercises_for, habit_in
from game.features.coach.learning import LEARNING
from game.features.coach.mistake_search import FROM_A_DAY, turn_of
from game.features.coach.mistakes import (
    MISTAKES,
    MOST_A_DAY,
    MOST_KEPT,
    MOST_OPEN,
    SavedMistake,
    days_to_next,
    due_on,
    with_new,
)
from game.features.coach.progress import reviewed
from game.features.coach.review import review_hand
from game.features.coach.summaries import REVIEWS, MistakeSummary, ReviewSummary
from game.features.coach.words.exercises import exercise_words
from game.features.coach.words.habits import habit_advice
from game.formats.hand_code import write_code
from game.formats.settings import Settings
from game.i18n.names import Names
from game.match.pace import SPEEDS
from game.match.players import ME, Player, friend
from game.rules.cards import PASS, ranks_of
from game.table.coach import Clue
from game.table.prompts import advice
from game.tasks import finish
from tests.fakes import Tab, everything, imported, planned
from tests.features.coach.own_hands import (
    DAY,
    days_on,
    ended,
    having_played,
    missed_cut,
    record,
    stored,
    up_to_a_mistake,
    wrong_gift,
    wrong_lead,
    wrong_leads,
)
from tests.features.coach.positions import RULE_SETS, suited
from tests.helpers import cards
from tests.storage.test_released_profiles import FIRST, SECOND, opened

NAMES = Names(Settings())


def due(tab):
    return due_on(stored(tab), tab.profile.world.today())


def sit_at_due(tab):
    tab.sit(at=mistake_course(tab.profile, due(tab))).clock.run()
    return tab


def make(tab, move):
    referee = tab.game.runner.referee
    if move or tab.scene.view.turn == 0:
        assert referee.submit(0, referee.number, tab.scene.view.move_with(move)) is None
    else:
        tab.table.pass_()
    tab.clock.run()
    assert tab.scene.phase.is_result
    return exercise_words(tab.scene, NAMES)


def answer(tab, ranks):
    return make(sit_at_due(tab), cards(tab.game.state.hand, ranks))


def numbered(count, made=DAY):
    return [SavedMistake.new(f"2{n:07}", made + timedelta(n)) for n in range(count)]


def test_a_mistake_comes_back_at_longer_and_longer_gaps_until_it_is_mastered():
    tab, said = having_played(*wrong_leads("3")), {}
    for day in range(40):
        if due(tab := days_on(tab, day)):
            said[day] = answer(tab, "AA").outlook
    assert [*said] == [2, 7, 21]
    assert said[2].endswith("in 5 days.")
    assert "mastered" in said[21]
    assert days_to_next(stored(tab), DAY) is None


def test_a_miss_brings_it_back_the_next_day_and_a_second_try_does_not_undo_that():
    tab = days_on(having_played(*wrong_leads("3")), 2)
    answer(tab, "AA")
    tab = days_on(tab, 9)
    assert answer(tab, "3").outlook == "It comes back tomorrow."
    (course := tab.game.recorder).restart()
    make(tab.sit(at=course), cards(wrong_lead(), "AA"))
    [mistake] = stored(tab)
    assert (tab.scene.exercise.flawless, due(tab)) == (True, [])
    assert (mistake.due, mistake.streak) == (DAY + timedelta(10), 0)


@pytest.mark.parametrize("ranks", ["A", "AA"])
def test_any_move_that_is_as_good_is_accepted(ranks):
    answer(tab := days_on(having_played(*wrong_leads("3")), 2), ranks)
    assert stored(tab)[0].streak == 1


def test_it_shows_what_the_seat_knew_and_neither_the_old_move_nor_the_answer():
    tab = sit_at_due(days_on(having_played(*wrong_leads("3")), 3))
    assert (tab.scene.view, tab.scene.selection) == (wrong_lead().view(0), ())
    words = exercise_words(tab.scene, NAMES)
    assert words.task == "You went wrong here 3 days ago. What is your move?"
    assert words[:2] == ("Retry 1/1", "Classic")
    assert make(tab, cards(wrong_lead(), "AA")).moral == (
        "Your move back then: a three. "
        "Playing a three gives up a sure way to be the next player out."
    )


def test_a_hint_gives_the_kind_before_the_move_and_counts_as_a_miss_at_once():
    tab = sit_at_due(days_on(having_played(*wrong_leads("3")), 2))
    tab.table.hint()
    assert (type(tab.scene.remark), tab.scene.selection) == (Clue, ())
    assert advice(tab.scene, NAMES).startswith("Hint 1/2: Your mistake here was missing a sure")
    assert stored(Tab(tab.storage))[0].due == DAY + timedelta(3)
    tab.table.hint()
    assert ranks_of(tab.scene.selection) in ("A", "AA")


def test_a_gift_comes_back_with_nothing_picked():
    tab = days_on(having_played(record(ended(wrong_gift(), "**"))), 2)
    gift = next(one for one in due(tab) if turn_of(one.code).before.gift)
    tab.sit(at=mistake_course(tab.profile, [gift])).clock.run()
    assert (tab.scene.view, tab.scene.selection) == (wrong_gift().view(0), ())
    assert exercise_words(tab.scene, NAMES).task.endswith("What do you give?")
    make(tab, turn_of(gift.code).judgement.best.cards)
    assert tab.scene.exercise.flawless


@pytest.mark.parametrize("cuts", [True, False])
def test_a_cut_out_of_turn_waits_to_be_made_or_turned_down(cuts):
    tab = days_on(having_played(record(ended(missed_cut(), "KK"))), 2)
    tab.pace, tab.auto_cut = SPEEDS["normal"], True
    sit_at_due(tab)
    assert (tab.scene.view, tab.scene.can_let_cut_go) == (missed_cut().view(0), True)
    assert exercise_words(tab.scene, NAMES).task.endswith("Do you cut in?")
    make(tab, tab.scene.cut if cuts else PASS)
    assert (tab.scene.exercise.flawless, stored(tab)[0].streak) == (cuts, cuts)
    assert not any(move.cards for move in tab.scene.view.table.moves if move.seat == 2)


@pytest.mark.parametrize("seed", range(len(RULE_SETS)))
def test_under_any_rules_only_clear_mistakes_are_set_and_the_best_move_answers_them(seed):
    tab = days_on(having_played(record(up_to_a_mistake(seed))), 2)
    assert due(tab)
    for mistake in due(tab):
        judgement = turn_of(mistake.code).judgement
        assert judgement.grade >= Grade.MISTAKE
        tab.sit(at=mistake_course(tab.profile, [mistake])).clock.run()
        assert (tab.scene.view, tab.scene.phase.is_result) == (judgement.view, False)
        assert make(tab, judgement.best.cards).verdict
    assert {one.streak for one in stored(tab)} == {1}


def test_on_a_shared_device_a_friends_mistake_is_not_the_players():
    hand = ended(suited("K 3AA Q K", leader=1), "3")
    assert judge(hand.timeline()[0][0].view(1), hand.moves[0]).grade >= Grade.MISTAKE
    people = Player(ME), *map(friend, "abc")
    assert stored(days_on(having_played(record(hand, players=people)), 2)) == ()
    assert len(stored(days_on(having_played(record(hand.renumbered(1), players=people)), 2))) == 1


FRIENDS = Player(ME), *map(friend, "abc")


def set_from(hand, past):
    tab = days_on(having_played(past), 2)
    return [one for one in stored(tab) if turn_of(one.code).before == hand]


@pytest.mark.parametrize(
    ("hand", "moves"), [(suited("A 4 Q K3", "K", 3), "pass"), (suited("45A 66 QQ KK"), "A")]
)
def test_among_friends_a_mistake_is_set_only_if_it_is_known_to_be_the_players(hand, moves):
    past = partial(record, ended(hand, moves), players=FRIENDS)
    assert set_from(hand, past())
    assert not set_from(hand, past(automatic=[len(hand.moves)]))
    assert not set_from(hand, past()._replace(kind=""))


def test_a_cut_that_went_by_is_blamed_only_against_bots_who_wait_for_it():
    hand = ended(missed_cut(), "KK")
    assert set_from(missed_cut(), record(hand))
    assert not set_from(missed_cut(), record(hand, players=FRIENDS))


def test_a_cut_is_set_only_if_it_is_known_to_be_the_players(monkeypatch):
    monkeypatch.setattr(Judgement, "grade", Grade.MISTAKE)
    cut, at = ended(missed_cut().apply(missed_cut().view(0).cut())[0], ""), len(missed_cut().moves)
    records = [
        record(cut),
        record(cut, number=1, automatic=[at]),
        record(cut, number=2)._replace(kind=""),
    ]
    summaries = finish(reviewed(records, having_played().profile.document(REVIEWS))).values()
    assert [at in [one.move for one in each.clear] for each in summaries] == [True, False, False]


def test_a_move_made_for_the_player_loses_no_points_in_the_review_or_in_progress():
    hand = ended(wrong_lead(), "3")
    own, made_for = (finish(review_hand(hand, 0, frozenset(moves))) for moves in ([], [0]))
    assert (own.choices, own.decisions[1:]) == (made_for.choices, made_for.decisions)
    assert own.play < made_for.play == 0
    assert (made_for.mistakes, made_for.accuracy) == ([], 100)
    assert made_for.par + made_for.deal + made_for.rest == pytest.approx(made_for.result)
    kept = having_played().profile.document(REVIEWS)
    [summary] = finish(reviewed([record(hand, automatic=[0])], kept)).values()
    assert summary == ReviewSummary(len(own.decisions) - 1, 0)


def test_one_days_play_gives_only_so_many_however_often_it_is_searched():
    tab = days_on(having_played(*wrong_leads("3456789")), 2)
    assert (len(stored(tab)), stored(days_on(tab, 2))) == (FROM_A_DAY, stored(tab))


def test_new_ones_push_out_the_oldest_untried_and_a_day_offers_only_so_many():
    begun, *rest = numbered(MOST_OPEN + 5)
    begun, later = begun.answered(False, DAY), DAY + timedelta(99)
    kept = with_new((begun,), rest)
    assert kept == (begun, *rest[5:]) == with_new(kept, rest)
    offered = due_on(kept, later)
    assert (len(offered), offered[0]) == (MOST_A_DAY, begun)
    after = tuple(one.answered(True, later) if one in offered else one for one in kept)
    assert (due_on(after, later), days_to_next(after, later)) == ([], 1)


def test_one_that_a_wrong_clock_put_far_off_is_not_lost():
    [mistake] = numbered(1)
    assert mistake.answered(True, DAY + timedelta(3000)).is_due(DAY)


def test_a_good_answer_before_it_is_due_does_not_move_it_on():
    [mistake] = numbered(1)
    assert mistake.answered(True, DAY) == mistake._replace(tried=DAY)


def test_new_weights_keep_the_schedule_and_retire_what_is_no_mistake_or_is_damaged():
    tab = days_on(having_played(*wrong_leads("3")), 2)
    answer(tab, "AA")
    [kept] = stored(tab)
    sound = write_code(wrong_lead().apply(cards(wrong_lead(), "AA"))[0])
    theirs = write_code(suited("K 3AA Q K", "3", 1))
    codes = sound, theirs, write_code(wrong_lead()), kept.code[:-1]
    tab.profile.add(MISTAKES, tuple(SavedMistake.new(code, DAY) for code in codes))
    tab.storage["reviews"] = json.dumps(json.loads(tab.storage["reviews"]) | {"coach": "other"})
    later = days_on(tab, 7)
    assert (due(later), len(stored(later))) == ([kept], 5)


def test_two_devices_merge_to_the_latest_try_and_a_mastered_one_stays_so():
    one = days_on(having_played(*wrong_leads("34")), 2)
    other = Tab()
    assert "Mistakes to practise, added or updated: 2" in (
        planned(other.profile, everything(one.profile)).changes
    )
    assert imported(other.profile, everything(one.profile))
    assert stored(days_on(other, 2)) == stored(one)
    first, second = stored(one)
    mastered = first._replace(due=None, streak=3, tried=DAY + timedelta(21))
    missed = second.answered(False, DAY + timedelta(3))
    one.profile.add(MISTAKES, (mastered, second.answered(True, DAY + timedelta(2))))
    other.profile.add(MISTAKES, (missed,))
    backups = everything(one.profile), everything(other.profile)
    for tab, backup in zip((other, one), backups, strict=True):
        assert imported(tab.profile, backup)
        assert stored(days_on(tab, 30)) == (mastered, missed)
        assert planned(tab.profile, backup).is_empty


def test_a_merge_is_bounded_and_the_same_in_any_order_or_twice():
    every = numbered(MOST_KEPT + 20)
    one = tuple(each.answered(True, DAY + timedelta(200)) for each in every[:70])
    other = tuple(each.answered(False, DAY + timedelta(200)) for each in every[10:])
    joined = MISTAKES.join(one, other)
    assert joined == MISTAKES.join(other, one) == MISTAKES.join(joined, one) == other[10:]


def test_the_habit_is_the_repeated_kind_that_cost_most():
    def habit(*mistakes):
        clear = tuple(MistakeSummary(0, kind, cost) for kind, cost in mistakes)
        return habit_in({wrong_leads("3")[0]: ReviewSummary(9, 0, clear)})

    assert habit(("j", 2000), ("s", 300)) is None
    cheap, dear = [("s", 300)] * 3, [("p", 600)] * 2
    assert habit(("j", 2000), *cheap, *dear) == (MistakeKind.PASSED, 2)
    assert len({*map(habit_advice, MistakeKind)}) == len(MistakeKind)


def test_the_habit_leads_to_its_own_positions_before_they_are_due_and_once_a_day():
    records = [*wrong_leads("345"), record(ended(wrong_lead("6"), "AA"), number=8)]
    tab = having_played(*records)
    hands = finish(reviewed(records, tab.profile.document(REVIEWS)))
    habit = habit_in(hands)
    exercises = finish(exercises_for(habit, hands, tab.profile))
    assert (habit, due(tab)) == ((MistakeKind.MISSED_WAY_OUT, 3), [])
    assert [turn_of(one.code).before for one in exercises] == [*map(wrong_lead, "543")]
    make(tab.sit(at=mistake_course(tab.profile, exercises)), cards(wrong_lead("5"), "AA"))
    assert finish(exercises_for(habit, hands, tab.profile)) == exercises[1:]
    assert len(due(days_on(tab, 2))) == 3


@pytest.mark.slow
@pytest.mark.parametrize("commit", [FIRST, SECOND])
def test_the_hands_of_a_release_give_exercises(commit, monkeypatch):
    monkeypatch.setattr("game.features.coach.mistake_search._DAYS", 2)
    tab = opened(commit)
    learnt, tab = tab.profile.get(LEARNING), days_on(tab, 400)
    assert (tab.notices, tab.profile.get(LEARNING)) == ([], learnt)
    assert 0 < len(due(tab)) <= len(stored(tab)) <= MOST_OPEN
    first, best = due(tab)[0], sit_at_due(tab).scene.exercise.original.best.cards
    make(tab, best)
    assert [one.code for one in stored(tab) if one.streak] == [first.code]
