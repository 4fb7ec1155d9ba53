"""A rule that is declared not to matter does not."""

from itertools import pairwise

import pytest

from game.rules.match import ScoreSheet
from game.rules.options import PRESETS, Rules
from game.rules.table import Table
from tools.random_play import random_hand


@pytest.mark.parametrize(
    "rules",
    [
        Rules(pack=40, eight_closes=True, wild="twos", runs="higher"),
        Rules(jokers=0, spade_three=True, no_top_finish=True),
        Rules(jokers=0, wild="jokers", runs="above", suit_lock=True),
        Rules(run_revolution=4, wild="twos"),
    ],
    ids=repr,
)
def test_leaving_it_out_changes_no_play(rules):
    assert rules.effective != rules
    for seed in range(5):
        hands = [hand for hand in random_hand(rules, seed) if not hand.view(0).table.finished]
        for before, after in pairwise(hands):
            if len(after.table.moves) == 1:
                table = Table.opening(rules.effective, before.table.sizes, before.turn)
            if after.table.moves:
                held = before.hands[before.turn]
                assert table.legal_moves(held, True) == before.table.legal_moves(held, True)
                move = after.table.moves[-1].cards
                table, events = table.apply(move)
                assert events == before.table.apply(move)[1]


def test_with_no_exchange_there_is_none_to_limit():
    results = ((0, 1, 2, 3),) * 2
    assert ScoreSheet(Rules(exchange_limit=1), results=results).next_titles() is None
    assert ScoreSheet(Rules(exchange_limit=1, exchange="none"), results=results).next_titles()


def test_no_preset_has_one():
    assert [rules.effective for rules in PRESETS.values()] == [*PRESETS.values()]
