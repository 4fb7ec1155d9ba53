import random
import re

import pytest

from game.bots.expert.appraisal import ValuedMove
from game.features.coach import playout as playouts
from game.features.coach.grades import Judgement, judge
from game.features.coach.pairs import MovePair
from game.features.coach.playback import Playback
from game.features.coach.playout import Playout
from game.features.coach.words.difference import expected_text, outcome_text
from game.features.coach.words.playout import step_name, trick_text
from game.formats.settings import Settings
from game.i18n.names import Names
from game.rules.cards import PASS, ranks_of
from game.rules.moves import Cut
from game.tasks import finish
from tests.fakes import Clock
from tests.features.coach.positions import RULE_SETS, decisions, finished, review, suited
from tests.helpers import cards, position
from tools.random_play import reshuffled

NAMES = Names(Settings())


def pair_at(hand, move, seat=0):
    return MovePair.of(judge(hand.view(seat), move), move)


def played_out(hand, pair):
    playout = Playout(hand, pair)
    while not playout.is_complete:
        finish(playout.extend())
    return playout


def ending():
    """Give a position in which the two wins by force, and the five loses to the king."""
    hand = position("52 K 3", "3", leader=2)
    return hand, pair_at(hand, cards(hand, "5"))


def pair_worth(gap):
    hand, pair = ending()
    best, played = ValuedMove(pair.other.cards, 1 + gap, []), ValuedMove(pair.own, 1, [])
    return MovePair(Judgement(hand.view(0), [best, played], played), pair.own, best)


def test_each_line_starts_with_its_move_and_says_who_leads_and_where_it_ends():
    playout = played_out(*ending())
    own, other = playout.lines
    assert [ranks_of(move.cards) for move in own.tricks[0].moves] == ["3", "5", "K"]
    assert (own.tricks[0].chosen, own.place, other.place, playout.gain) == (1, 2, 1, 1)
    assert [trick_text(trick, NAMES) for trick in (*own.tricks, *other.tricks)] == [
        "Fox goes out. You are left with cards.",
        "You take the lead.",
        "You go out!",
    ]
    assert playout.step(1) == [own.tricks[0], other.tricks[1]]


@pytest.mark.parametrize("seed", range(len(RULE_SETS)))
def test_under_any_rules_both_lines_are_the_real_deal_played_on_to_a_place(seed):
    hand, move = decisions([seed])[-4]
    playout = played_out(hand, pair := pair_at(hand, move, seat := hand.turn))
    for line, first in zip(playout.lines, (move, pair.other.cards), strict=True):
        assert line.hand.deal == hand.deal
        assert line.hand.moves[: len(hand.moves) + 1] == (*hand.moves, first)
        shown = [play for trick in line.tricks for play in trick.moves if play.cards]
        laid = [play for play in line.hand.table.moves[len(hand.table.moves) :] if play.cards]
        assert shown == [*hand.table.trick.plays[-1:], *laid]
        assert all(trick_text(trick, NAMES) for trick in line.tricks)
        end = line.hand
        while end.turn is not None:
            end = end.apply(end.view(end.turn).legal_moves()[0])[0]
        assert end.table.finished.index(seat) == line.place


def test_a_gift_is_a_step_of_its_own_and_the_tricks_follow():
    hand = suited("3679 458T 458J 3562", "62 J", 3, (0, 1, 2, 3))
    playout = played_out(hand, pair_at(hand, cards(hand, "92")))
    assert [step_name(playout, at) for at in (0, 1)] == ["The exchange", "Trick 1"]
    for line in playout.lines:
        assert line.tricks[0].moves == ((0, line.move),)
        assert trick_text(line.tricks[0], NAMES).startswith("You give Bear")
        assert line.tricks[1].moves[0].seat == 3


@pytest.mark.parametrize("leader", [1, 3], ids=["out of turn", "in turn"])
def test_a_cut_that_was_let_go_is_not_made_later_in_its_line(leader):
    hands = ["4c9s9h", "3c3d5c", "JcJd6c", "KcKd6d"]
    hands[leader] = "9c9d5d"
    hand = suited(" ".join(hands), "99", leader, cut_in=True)
    own, other = played_out(hand, pair_at(hand, PASS)).lines
    assert (type(other.move), other.place) == (Cut, 0)
    assert not any(isinstance(move, Cut) for move in own.hand.moves)


def test_a_forbidden_finish_ends_its_line_in_the_last_place():
    hand = suited("52 469J 378Q 36TK", no_top_finish=True)
    line = played_out(hand, pair_at(hand, cards(hand, "5"))).lines[0]
    assert line.place == 3


def test_the_same_move_is_played_on_alike_in_both_lines():
    hand, move = decisions([0])[-12]
    judgement = judge(hand.view(hand.turn), move)
    playout = played_out(hand, MovePair(judgement, move, judgement.played._replace(cards=move)))
    assert (playout.lines[0].hand, playout.gain) == (playout.lines[1].hand, 0)


def test_a_way_out_by_force_takes_the_best_place_left_in_its_line():
    proved = 0
    for seed in range(5):
        for hand, move in decisions([seed])[-9:]:
            pair = pair_at(hand, move, hand.turn)
            if pair.judgement.best.certain:
                line = played_out(hand, pair).lines[not pair.is_own_better]
                assert line.place == len(hand.table.finished)
                proved += 1
    assert proved > 2


def test_nobody_in_a_line_is_shown_more_than_their_own_view(monkeypatch):
    seen = []
    for name in ("choose", "cuts", "weigh"):
        real = getattr(playouts, name)
        monkeypatch.setattr(playouts, name, lambda *a, real=real: seen.append(a[-1]) or real(*a))
    hand, move = decisions([0])[-12]
    lines = played_out(hand, pair_at(hand, move, hand.turn)).lines
    steps = [step for line in lines for step, _events in line.hand.timeline()]
    assert len({view.seat for view in seen}) > 1
    assert set(seen) <= {step.view(step.turn) for step in steps if step.turn is not None}


def test_how_the_cards_lay_changes_where_the_lines_end_but_never_the_grade_or_the_figure():
    rng, found = random.Random(1), []
    for hand, move in decisions([0])[-20:-12]:
        pairs, endings = [], set()
        for twin in (reshuffled(hand, hand.turn, rng) for _ in range(3)):
            pairs.append(pair := pair_at(twin, move, hand.turn))
            endings.add(tuple(line.place for line in played_out(twin, pair).lines))
        assert len({(pair.judgement.grade, pair.gap, expected_text(pair)) for pair in pairs}) == 1
        found.append(endings)
        if len(endings) > 1:
            break
    assert len(found[-1]) > 1


def test_a_review_gives_no_place_to_play_out_to_until_the_whole_hand_is_over():
    hand = finished(0)
    first = hand.table.finished[0]
    assert review(hand, first).place == 0
    unfinished = review(hand.timeline()[-2][0], first)
    assert (unfinished.result, unfinished.place) == (4, None)


def test_a_review_keeps_the_very_cards_of_each_move():
    hand = suited("5c5s9d 3d4d 3h4h", "5s")
    found = review(hand)
    assert found.pair(found.turns[0]).own == hand.moves[0]


def test_the_expected_difference_in_words_is_true_to_the_figure():
    pair = pair_worth(0)
    for gap in (n / 200 for n in range(1200)):
        text = expected_text(pair._replace(other=pair.other._replace(points=1 + gap)))
        numbers = [int(number) for number in re.findall(r"\d+", text)]
        if "out of" in text:
            assert numbers[0] / numbers[1] == pytest.approx(gap, rel=0.15)
        elif "between the two" in text:
            assert gap < 0.03
        elif "between" in text:
            assert numbers[0] < gap < numbers[1]
        else:
            assert numbers == [pytest.approx(gap, abs=0.21)]
    third = (
        "With the coach’s choice you would finish one place higher in about 1 hand out of 3, "
        "on average."
    )
    assert expected_text(pair_worth(0.34)) == third


def test_the_outcome_owns_up_when_the_advised_move_does_no_better():
    assert [outcome_text(pair_worth(1), gain) for gain in (2, 0, -1)] == [
        "On this one deal, the coach’s choice ends 2 places higher.",
        "On this one deal, both moves end in the same place.",
        "On this one deal, the coach’s choice does worse: it ends 1 place lower.",
    ]


def test_the_gain_is_that_of_the_better_move_whichever_is_the_players():
    hand, _pair = ending()
    pair = pair_at(hand, cards(hand, "2"))
    assert outcome_text(pair, played_out(hand, pair).gain).endswith(
        "your move ends 1 place higher."
    )


class Viewer:
    def __init__(self, beat, playing=True):
        hand = suited("3579JK 468TQA 3579JK 468TQ2")
        self.clock, self.is_shown, self.steps = Clock(), True, []
        self.playout = Playout(hand, pair_at(hand, cards(hand, "K")))
        self.playback = Playback(self.playout, self.clock, beat, lambda: self.is_shown, self.draw)
        self.playback.start(playing)

    def draw(self):
        self.steps.append(self.playback.at)


def test_a_playback_shows_every_step_in_turn_and_stops_at_the_end():
    viewer = Viewer(0.8)
    viewer.clock.run()
    assert [*dict.fromkeys(viewer.steps)] == [*range(viewer.playout.length)]
    assert (viewer.playback.is_at_end, viewer.playback.is_playing) == (True, False)
    viewer.playback.toggle()
    assert (viewer.playback.at, viewer.playback.is_playing) == (0, True)
    viewer.playback.step(1)
    viewer.clock.run()
    assert (viewer.playback.at, viewer.playback.is_playing) == (1, False)


@pytest.mark.parametrize(("beat", "playing"), [(0, True), (0.8, False)])
def test_with_no_waits_or_no_motion_nothing_moves_by_itself(beat, playing):
    viewer = Viewer(beat, playing)
    viewer.clock.run()
    assert (set(viewer.steps), viewer.playout.is_complete, viewer.clock.time) == ({0}, True, 0)


def test_skipping_before_the_lines_are_played_goes_to_their_end():
    viewer = Viewer(0.8)
    viewer.playback.skip()
    viewer.clock.run()
    assert (viewer.playback.is_at_end, viewer.clock.time) == (True, 0)
    viewer.playback.step(-1)
    assert viewer.playback.at == viewer.playout.length - 2


def test_a_playback_that_is_left_does_no_more():
    viewer = Viewer(0.8)
    while not viewer.steps:
        viewer.clock.tick()
    viewer.is_shown = False
    viewer.clock.run()
    assert (viewer.steps, viewer.playout.is_complete) == ([0], False)
