import json

from game.features.daily.expert import ExpertScores
from game.tasks import finish
from tests.fakes import Tab, World


def test_the_experts_score_is_kept_across_a_reload_but_not_across_a_change_of_bots():
    tab = Tab()
    assert ExpertScores(tab.profile).known(World.day) is None
    sheet = finish(ExpertScores(tab.profile).play(World.day))
    assert (ExpertScores(Tab(tab.storage).profile).known(World.day), sheet.played) == (sheet, 3)
    tab.storage["daily-expert"] = json.dumps(json.loads(tab.storage["daily-expert"]) | {"bots": ""})
    assert ExpertScores(tab.profile).known(World.day) is None
