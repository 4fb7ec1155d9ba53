"""Faces, lines and shows, which rest on nothing but what everyone can see."""

import random
from dataclasses import replace

import pytest

from game.match.info import OWN, MatchInfo
from game.match.players import against
from game.rules.match import Length, ScoreSheet
from game.rules.options import CLASSIC, PRESETS
from game.table.banter import BanterCue, Mood, banter, mood
from game.table.occasions import Occasion, celebrations, outcome
from game.table.scene import Phase, Scene
from tests.fakes import Tab
from tests.helpers import position
from tools.random_play import random_hand, reshuffled

MATCH = MatchInfo("id", OWN, against(("casual",) * 3))


def seen(hand, events, sheet):
    scene = Scene(Phase.WAITING, hand.view(0), sheet, MATCH, (0,))
    return (
        [mood(scene, seat) for seat in range(4)],
        banter(scene, events),
        celebrations(scene, events),
    )


def steps(seeds):
    for seed in seeds:
        *_, whole = random_hand([*PRESETS.values()][seed % len(PRESETS)], seed)
        sheet = ScoreSheet(whole.deal.rules, results=((0, 1, 2, 3),) * (seed % 5))
        yield from ((*step, sheet) for step in whole.timeline())


def test_reshuffling_hidden_cards_changes_no_face_line_or_show(stride):
    rng, met, moved = random.Random(0), set(), 0
    for number, (hand, events, sheet) in enumerate(steps(range(45))):
        moods, line, put_on = seen(hand, events, sheet)
        met |= {*moods, line and line.cue, *(show.occasion for show in put_on)}
        if number % (3 * stride):
            continue
        # Seen from seat 1, the player's own cards are hidden too, and are shuffled with the rest.
        twin = reshuffled(hand, 1, rng) if hand.turn is not None else hand
        assert seen(twin, events, sheet) == (moods, line, put_on)
        moved += twin.hands != hand.hands
    assert met >= {*Mood, *BanterCue, Occasion.CROWN, Occasion.FALL}
    assert moved > 1000 / (3 * stride)


def test_lines_are_rare_and_never_the_players():
    lines = [line for step in steps(range(45)) if (line := seen(*step)[1])]
    assert 15 < len(lines) < 90
    assert all(line.seat for line in lines)


@pytest.mark.parametrize(
    ("hands", "leader", "of_a_hand", "of_a_match"),
    [
        ("3 4 5 6", 0, Occasion.CROWN, Occasion.VICTORY),
        ("33 4 5 6", 1, Occasion.FALL, Occasion.FALL),
        ("7 44 55 6", 3, None, None),
    ],
)
def test_winning_and_losing_feel_different(hands, leader, of_a_hand, of_a_match):
    tab = Tab().sit(position(hands, leader=leader))
    tab.clock.run()
    while not tab.scene.phase.is_result:
        tab.act()
    assert outcome(tab.scene) is of_a_hand
    sheet = ScoreSheet(CLASSIC, Length("hands", 1), tab.scene.sheet.results)
    assert outcome(replace(tab.scene, phase=Phase.MATCH_OVER, sheet=sheet)) is of_a_match
