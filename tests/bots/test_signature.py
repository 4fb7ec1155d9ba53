"""The bots' moves in fixed hands. This also runs in Pyodide, where they must be the same.

A change here is a change of strength: measure it with `tools.bench ladder` before accepting it.
"""

from hashlib import sha256

import pytest

from game.bots.levels import choose
from game.rules.deal import next_deal
from game.rules.hand import Hand
from game.rules.match import Match
from game.rules.options import PRESETS

SIGNATURES = [
    ("beginner", "aa1f336b73ab"),
    ("casual", "d342265291ad"),
    ("strong", "971e54cd6c1a"),
    ("expert", "eeb500a3ba2d"),
]


def signature(level):
    moves = []
    for players, (name, preset) in zip((4, 3, 5, 6), PRESETS.items(), strict=False):
        rules = preset.with_changes({"players": players, "revolution": name == "scum"})
        match = Match(rules)
        for _ in range(2):
            hand = Hand.start(next_deal(match, name))
            while hand.turn is not None:
                hand, _ = hand.apply(choose(level, hand.view(hand.turn)))
            moves += hand.moves
            match = match.after(hand.table.finished)
    return sha256(repr(moves).encode()).hexdigest()[:12]


@pytest.mark.parametrize(("level", "expected"), SIGNATURES)
def test_the_moves_have_not_changed(level, expected):
    assert signature(level) == expected
