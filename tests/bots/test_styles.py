import random
from collections import Counter

import pytest

from game.bots.levels import LEVELS, choose, choose_in_style
from game.bots.styles import Style
from game.match.faces import FACES, style_of
from game.rules.cards import ranks_of
from game.rules.options import PRESETS
from tests.suited import dealt
from tools.bench.styles import play
from tools.random_play import random_hand, reshuffled


def counts(level, style):
    return sum((play(level, style, number)[1] for number in range(16)), Counter())


def test_the_first_three_rivals_have_a_style_each():
    assert set(map(style_of, FACES[1:4])) == set(Style)


@pytest.mark.parametrize(
    ("level", "style", "more", "of"),
    [
        ("beginner", Style.HOARDS, "passes", "could answer"),
        ("casual", Style.RUSHES, "cards led", "leads"),
        ("casual", Style.HUNTS, "answers to its quarry", "chances"),
    ],
)
def test_a_style_shows_in_play(level, style, more, of):
    plain, styled = counts(level, None), counts(level, style)
    assert styled[more] / styled[of] > plain[more] / plain[of]


@pytest.mark.parametrize(("president", "answer"), [(3, "K"), (2, "")])
def test_the_hunter_spends_a_king_on_the_president_alone(president, answer):
    titles = (1, 2, 0, 3) if president == 2 else (1, 2, 3, 0)
    held = "3c 4c 5c 6c 7c 8c Kc, 3d 4d 5d Ad, 3h 4h 5h Ah, Qs 3s 4s 5s 2s"
    view = dealt(held, "Qs", leader=3, titles=titles, exchange="none").view(0)
    assert choose("casual", view) == ()
    assert ranks_of(choose_in_style("casual", Style.HUNTS, view)) == answer


@pytest.mark.parametrize("preset", ["classic", "french", "daifugo", "wild"])
def test_a_move_in_style_is_legal_and_blind_to_hidden_cards(preset):
    rng, styles, levels = random.Random(1), list(Style), list(LEVELS)
    for at, hand in enumerate(random_hand(PRESETS[preset], 3)):
        if (seat := hand.turn) is not None:
            views = hand.view(seat), reshuffled(hand, seat, rng).view(seat)
            move, twin = (choose_in_style(levels[at % 4], styles[at % 3], view) for view in views)
            assert (views[0].objection(move), twin) == (None, move)
