import json

from game.bots.expert.weights import FINGERPRINT
from game.features.coach.course import Course, PuzzleFilter, lesson, puzzle_course
from game.features.coach.hints import Hint
from game.features.coach.learning import LEARNING
from game.features.coach.lesson import STEPS
from game.features.coach.progress import loss_a_decision, summarise
from game.features.coach.puzzles import PuzzleAttempt, puzzles
from game.features.coach.retry import Retry
from game.features.coach.review import review_hand
from game.features.coach.summaries import REVIEWS, ReviewSummary
from game.features.coach.words.exercises import exercise_words
from game.formats.hand_code import read_code
from game.formats.settings import Settings
from game.i18n.names import Names
from game.match.pace import SPEEDS
from game.rules.cards import ranks_of
from game.table.coaching import OffScript, TutorWarning
from game.table.scene import Phase
from game.tasks import finish
from tests.fakes import Tab, past_hands
from tests.features.coach.positions import finished, review, trap

TRAP, BAD, BEST = trap()


def make(tab, move):
    tab.clock.time += 1
    if move:
        tab.table.clear()
        for card in move if tab.scene.view.gift else ():
            tab.table.tap(card)
        while len(tab.scene.selection) != len(move):
            tab.table.tap(move[0])
        tab.table.confirm()
    else:
        tab.table.pass_()
    tab.clock.run()


def follow_hints(tab):
    while not tab.scene.phase.is_result:
        tab.clock.time += 1
        tab.table.hint()
        tab.table.confirm() if tab.scene.selection else tab.table.pass_()
        tab.clock.run()


def solve(tab):
    while not tab.scene.phase.is_result:
        make(tab, tab.game.recorder.exercise.hint(tab.scene.view).cards)


def test_a_hint_selects_the_best_move_and_marks_the_hand():
    tab = Tab().sit(TRAP)
    tab.table.hint()
    assert (tab.scene.selection, type(tab.scene.remark)) == (BEST, Hint)
    assert Tab(tab.storage).sit().scene.assisted
    tab.table.tap(BAD[0])
    assert tab.scene.remark is None


def test_the_tutor_stops_a_bad_mistake_once_and_lets_a_sound_move_by():
    tab = Tab(tutor=True).sit(TRAP)
    make(tab, BAD)
    assert (type(tab.scene.remark), tab.scene.assisted) == (TutorWarning, True)
    assert tab.game.state.hand == TRAP
    tab.table.confirm()
    assert ranks_of(tab.game.state.hand.moves[len(TRAP.moves)]) == ranks_of(BAD)
    for other, move in ((Tab(tutor=True), BEST), (Tab(), BAD)):
        make(other.sit(TRAP), move)
        assert (other.game.state.hand != TRAP, other.scene.assisted) == (True, False)


def test_the_lesson_runs_to_its_end_and_is_then_no_longer_offered():
    tab = Tab(pace=SPEEDS["normal"])
    course, topics = lesson(tab.profile), []
    while True:
        assert not tab.profile.get(LEARNING).lesson
        follow_hints(tab.sit(at=course))
        topics.append(tab.scene.exercise.topic)
        if not course.advance():
            break
    assert topics == ["beating", "groups", "passing", "joker", "going-out", "exchange"]
    assert Tab(tab.storage).profile.get(LEARNING).lesson
    assert list(tab.storage) == ["learning"]


def test_the_lesson_holds_back_a_move_that_it_does_not_ask_for():
    tab = Tab()
    make(tab.sit(at=lesson(tab.profile)), ())
    assert (type(tab.scene.remark), tab.game.state.hand) == (OffScript, STEPS[0].start)


def test_the_twos_that_the_lesson_says_will_win_cannot_be_beaten():
    view = STEPS[4].start.view(0)
    assert (view.unseen()["*"], view.unseen()["2"]) == (0, 0)
    tab = Tab()
    tab.sit(at=Course(tab.profile, STEPS, 4))
    assert "both jokers are gone" in exercise_words(tab.scene, Names(Settings())).task


def test_a_puzzle_counts_once_solved_with_no_hint_and_is_not_set_again():
    tab = Tab()
    follow_hints(tab.sit(at=(course := puzzle_course(tab.profile, PuzzleFilter()))))
    assert exercise_words(tab.scene, Names(Settings())).verdict == "Solved with a hint"
    course.restart()
    solve(tab.sit(at=course))
    assert (tab.scene.exercise.flawless, tab.profile.get(LEARNING).puzzles) == (True, frozenset())
    solve(tab.sit(at=Course(tab.profile, [PuzzleAttempt(puzzles()[0])])))
    later = Tab(tab.storage).profile
    assert later.get(LEARNING).puzzles == {puzzles()[0].position}
    assert puzzle_course(later, PuzzleFilter()).exercise.puzzle == puzzles()[1]


def test_a_puzzle_in_which_a_hint_was_taken_comes_back_last_even_after_a_reload():
    tab = Tab()
    tab.sit(at=puzzle_course(tab.profile, PuzzleFilter())).table.hint()
    course = puzzle_course(Tab(tab.storage).profile, PuzzleFilter())
    order = [course.exercise.puzzle]
    while course.advance():
        order.append(course.exercise.puzzle)
    assert order == [*puzzles()[1:], puzzles()[0]]


def test_a_retry_puts_the_player_back_in_any_seat_and_judges_the_new_move():
    turn = next(turn for seed in range(9) for turn in review(finished(seed), 2).mistakes)
    tab = Tab()
    for option, sound in ((turn.judgement.played, False), (turn.judgement.best, True)):
        tab.sit(at=Course(tab.profile, [Retry(turn)]))
        assert (tab.scene.view, tab.scene.exercise.attempt) == (turn.judgement.view, None)
        make(tab, option.cards)
        assert (tab.scene.phase, tab.scene.exercise.flawless) == (Phase.HAND_OVER, sound)


def test_progress_reviews_each_hand_once():
    tab = Tab().sit()
    for _ in range(3):
        tab.play_to(Phase.HAND_OVER)
    hands, reports, results = past_hands(tab.profile), [], []
    for profile in (tab.profile, Tab(tab.storage).profile):
        work = summarise(hands, profile.document(REVIEWS), lambda *report: reports.append(report))
        results.append(finish(work))
    assert (reports, results[0]) == ([(1, 3), (2, 3), (3, 3)], results[1])
    lost = [round(-1000 * review(read_code(hand.code)).play) for hand in hands]
    assert [summary.thousandths for summary in results[0]] == lost


def test_progress_gives_the_mean_loss():
    summaries = [ReviewSummary(10, 900), ReviewSummary(10, 100), ReviewSummary(5, 0)]
    mean = loss_a_decision(summaries)
    assert mean.low < mean.value == 0.04 < mean.high


def test_a_review_pauses_after_every_move():
    hand = finished(0)
    assert len([*review_hand(hand).__await__()]) == len(hand.moves)


def test_summaries_made_by_other_weights_or_by_the_release_are_worked_out_again():
    tab = Tab().sit().play_to(Phase.HAND_OVER)

    def summaries():
        profile = Tab(tab.storage).profile
        return finish(summarise(past_hands(profile), profile.document(REVIEWS), lambda *_: None))

    true = summaries()
    stored = json.loads(tab.storage["reviews"])
    assert stored["coach"].startswith(FINGERPRINT)
    row = {"decisions": 7, "thousandths": 7, "clear": []}
    forged = stored | {"hands": dict.fromkeys(stored["hands"], row)}
    tab.storage["reviews"] = json.dumps(forged)
    assert summaries() == [ReviewSummary(7, 7, ())] != true
    lines = [f"{key} 7 7 p" for key in stored["hands"]]
    released = {"version": 2, "coach": "00bba8df/2", "hands": lines}
    for head in (released, {"coach": "other/2"}):
        tab.storage["reviews"] = json.dumps(forged | head)
        assert (summaries(), json.loads(tab.storage["reviews"])) == (true, stored)


def test_a_lesson_left_part_way_goes_on_from_that_step():
    tab = Tab()
    lesson(tab.profile).advance()
    later = Tab(tab.storage)
    later.sit(at=lesson(later.profile)).clock.run()
    assert later.scene.exercise.step == (2, 6)
