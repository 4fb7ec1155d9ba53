"""The bots' moves in fixed hands. This also runs in Pyodide, where they must be the same.

A change here is a change of strength: measure it with `tools.bench ladder` before accepting it.
"""

from hashlib import sha256

import pytest

from game.bots.levels import choose
from game.rules.deal import next_deal
from game.rules.hand import Hand
from game.rules.match import ScoreSheet
from game.rules.moves import Cut, Run
from game.rules.options import PRESETS

SIGNATURES = [
    ("beginner", "7b5f95f2e13a"),
    ("casual", "d342265291ad"),
    ("strong", "15064e9f0a75"),
    ("expert", "18a3db8ad9bd"),
]
PLAIN_TABLES = {
    name: PRESETS[name].with_changes({"players": players, "revolution": name == "scum"})
    for name, players in {"classic": 4, "culo": 3, "french": 5, "scum": 6}.items()
}
OTHER_TABLES = {
    name: PRESETS[name].with_changes({"players": players})
    for name, players in {"tycoon": 4, "daifugo": 5, "oros": 4, "french-cut": 7, "wild": 8}.items()
} | {
    "two packs": PRESETS["daifugo"].for_players(10),
    "duel": PRESETS["classic"].with_changes({"players": 2, "pack": 32}),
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
    ("level", "expected"), [("strong", "66d8a1be51b2"), ("expert", "bda554746800")]
)
def test_the_networks_moves_with_suits_and_at_other_sizes_have_not_changed(level, expected):
    assert signature(level, OTHER_TABLES) == expected
