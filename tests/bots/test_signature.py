"""The bots' moves in fixed hands. This also runs in Pyodide, where they must be the same.

A change here is a change of strength: measure it with `tools.bench ladder` before accepting it.
"""

from hashlib import sha256

import pytest

from game.bots.expert import weights
from game.bots.levels import choose
from game.rules.deal import next_deal
from game.rules.hand import Hand
from game.rules.match import ScoreSheet
from game.rules.moves import Cut, Run
from game.rules.options import PRESETS

SIGNATURES = [
    ("beginner", "aa1f336b73ab"),
    ("casual", "d342265291ad"),
    ("strong", "971e54cd6c1a"),
    ("expert", "eeb500a3ba2d"),
]
PLAIN_TABLES = {
    name: PRESETS[name].with_changes({"players": players, "revolution": name == "scum"})
    for name, players in {"classic": 4, "culo": 3, "french": 5, "scum": 6}.items()
}
POWER_TABLES = {
    name: PRESETS[name].with_changes({"players": players})
    for name, players in {"tycoon": 4, "daifugo": 5, "oros": 4, "french-cut": 7, "wild": 8}.items()
}


def signature(level, tables):
    moves = []
    for name, rules in tables.items():
        match = ScoreSheet(rules)
        for _ in range(2):
            hand = Hand.start(next_deal(match, name))
            while hand.turn is not None:
                hand, _ = hand.apply(choose(level, hand.view(hand.turn)))
            moves += [move if isinstance(move, Run | Cut) else tuple(move) for move in hand.moves]
            match = match.after(hand.table.finished)
    return sha256(repr(moves).encode()).hexdigest()[:12]


@pytest.mark.parametrize(("level", "expected"), SIGNATURES)
def test_the_moves_have_not_changed(level, expected):
    assert signature(level, PLAIN_TABLES) == expected


@pytest.mark.parametrize(
    ("level", "expected"), [("strong", "9161210fe0dd"), ("expert", "9b7c53e760fa")]
)
def test_the_moves_of_the_second_network_have_not_changed(level, expected):
    assert {weights.serving(rules) for rules in POWER_TABLES.values()} == {weights.POWERS}
    assert signature(level, POWER_TABLES) == expected
