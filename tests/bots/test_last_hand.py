"""The last hand of a match, which the expert plays for the match."""

import pytest

from game.bots import levels
from game.bots.levels import choose
from game.rules.cards import PASS, ranks_of
from game.rules.match import Length, ScoreSheet
from game.table.scene import Phase
from tests.fakes import Tab
from tests.helpers import position
from tools.bench.ladder import moves_made

ENDING = position("59 47 557 44", "4", leader=3)
ONE_BEHIND = ((1, 0, 2, 3),)


def winners(sheet, shown):
    *_, (_view, _move, end) = moves_made(ENDING, ["expert", *["casual"] * 3], shown)
    return sheet.after(end.table.finished).winners()


def test_it_gives_up_a_sure_first_place_that_would_only_tie():
    sheet = ScoreSheet(length=Length("hands", 2), results=ONE_BEHIND)
    assert (winners(sheet, None), winners(sheet, sheet)) == ((0, 1), (0,))


@pytest.mark.parametrize(
    ("length", "results", "gambles"),
    [
        (Length("points", 7), ONE_BEHIND, True),
        (Length("points", 30), ONE_BEHIND, False),
        (Length("hands", 3), ONE_BEHIND, False),
        (Length("hands", 2), ((0, 1, 2, 3),), False),
        (Length("hands", 1), (), False),
        (Length("endless"), ONE_BEHIND, False),
    ],
)
def test_it_gambles_only_when_the_match_needs_it(length, results, gambles):
    move = choose("expert", ENDING.view(0), ScoreSheet(length=length, results=results))
    assert move == PASS if gambles else ranks_of(move) == "9"


def test_a_seated_expert_is_shown_the_score_sheet(monkeypatch):
    shown = []

    def decide(view, sheet):
        shown.append(sheet)
        return choose("beginner", view)

    for name, level in levels.LEVELS.items():
        if name != "beginner":
            monkeypatch.setitem(levels.LEVELS, name, level._replace(in_a_match=decide))
    tab = Tab().sit()
    tab.play_to(Phase.HAND_OVER)
    assert set(shown) == {tab.game.state.sheet}
