import json

import pytest

from game.table.scene import Phase
from tests.fakes import Tab
from tests.helpers import FIXTURES

RECORDED = json.loads((FIXTURES / "linked-matches-v1.json").read_text())


@pytest.mark.parametrize("match", RECORDED, ids=lambda match: match["link"]["preset"])
def test_the_same_link_and_moves_give_the_deals_and_answers_of_the_first_release(match):
    tab = Tab().follow(**match["link"])
    for _ in match["hands"]:
        tab.play_to(Phase.HAND_OVER)
    assert [entry.code for entry in tab.profile.history.entries()] == match["hands"]
