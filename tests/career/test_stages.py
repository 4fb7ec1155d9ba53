from itertools import pairwise

import pytest

from game.career.stage import Goal, Start
from game.career.stages import PRICES, STAGES, introduces, is_open, next_stage
from game.kinds import CAREER
from game.play.career import begin_stage, stage_match
from game.play.unattended import playing_match
from game.records.faces import FACES, is_cast
from game.records.save import Save, read_save, write_save
from game.referee.recorder import StoredMatch
from game.rules.options import PRESETS
from game.slices import finish
from game.table.scene import Phase
from tests.fakes import Tab, everything, imported

FIRST, SECOND, *_, LAST = STAGES.values()


def sheet_of(stage, places):
    """The rivals keep their order, with seat 1 in front."""
    sheet, others = stage.match, [*range(1, len(stage.players))]
    for place in map(int, places):
        sheet = sheet.after((*others[:place], 0, *others[place:]))
    return sheet


def test_the_climb_teaches_every_preset_in_turn_and_ends_among_experts():
    assert len(STAGES) == 20
    assert {stage.preset for stage in STAGES.values() if introduces(stage)} == PRESETS.keys()
    assert (LAST.levels, max(len(stage.players) for stage in STAGES.values())) == (
        ("expert",) * 3,
        8,
    )
    assert len({stage[1:] for stage in STAGES.values()}) == 20
    assert all(a < b < 60 for a, b in pairwise(PRICES.values()))


@pytest.mark.parametrize("stage", STAGES.values(), ids=STAGES)
def test_each_stage_is_dealt_as_it_says_and_can_be_saved(stage):
    save, players = stage_match(stage, "x"), len(stage.players)
    titles = save.hand.deal.titles
    assert (titles and titles[0]) == {Start.FIRST: 0, Start.LAST: players - 1}.get(stage.start)
    assert read_save(write_save(save), stage.levels) == save
    assert all(is_cast(stage.cast(face), players) for face in range(FACES))
    assert stage.stars(sheet_of(stage, "0" * stage.hands)) == 3
    assert stage.stars(sheet_of(stage, str(players - 1) * stage.hands)) == 0


def test_a_stage_that_begins_with_titles_never_deals_the_same_cards_twice():
    save = stage_match(STAGES["bridge"], "x")
    end = finish(playing_match(save, "casual"))
    second = Save.begin("x", save.players, sheet_of(STAGES["bridge"], "3"))
    assert (len(end.score_sheet.results), second.hand.hands == save.hand.hands) == (5, False)


@pytest.mark.parametrize(
    ("goal", "verdicts"),
    [
        (Goal.CROWN, {"111": None, "10": True, "1111": False}),
        (Goal.TWO_RUNNING, {"010": None, "100": True, "011": False}),
        (Goal.THREE_RUNNING, {"100": None, "1000": True, "01": False}),
        (Goal.NEVER_LAST, {"222": None, "2222": True, "03": False}),
        (Goal.TOP_HALF, {"333": None, "1111": True, "2222": False}),
        (Goal.OUTSCORE, {"000": None, "0001": True, "0011": False}),
        (Goal.WIN, {"000": None, "0011": True, "0111": False}),
    ],
)
def test_a_goal_is_open_until_the_hands_settle_it(goal, verdicts):
    stage = FIRST._replace(goal=goal, hands=4)
    assert {places: stage.verdict(sheet_of(stage, places)) for places in verdicts} == verdicts


def test_points_add_stars_only_to_a_goal_reached_in_a_finished_match():
    stage = FIRST._replace(goal=Goal.CROWN)
    stars = {
        places: stage.stars(sheet_of(stage, places))
        for places in ("00", "111", "013", "012", "001")
    }
    assert stars == {"00": 0, "111": 0, "013": 1, "012": 2, "001": 3}


def at(stage, tab):
    begin_stage(tab.profile, stage)
    return tab.sit(at=StoredMatch(tab.profile, CAREER))


def test_the_career_gives_no_help_and_leaves_the_players_own_match_alone():
    tab = Tab(tutor=True).sit()
    own = tab.storage["match"]
    at(FIRST, tab).play_to(Phase.TURN).play_to(Phase.TURN)
    assert not any((tab.scene.can_undo, tab.scene.can_hint, tab.scene.assisted))
    assert tab.storage["match"] == own


def test_stars_open_the_next_stage_and_are_never_lost_or_added_up():
    tab, won = Tab(), []
    for seed in "abcdef":
        tab.profile.world.new_seed = lambda seed=seed: seed
        won.append(FIRST.stars(at(FIRST, tab).play_to(Phase.MATCH_OVER).scene.sheet))
        assert tab.scene.is_won == bool(won[-1])
        assert (tab.profile.stars.load() or {}).get(FIRST.name, 0) == max(won)
    stars = tab.profile.stars.load()
    assert len(set(won)) > 1
    assert (next_stage(stars), is_open(FIRST, stars), is_open(LAST, stars)) == (SECOND, True, False)
    other = Tab().profile
    other.stars.save({FIRST.name: 1, SECOND.name: 2})
    assert imported(other, everything(tab.profile))
    assert other.stars.load() == {FIRST.name: max(won), SECOND.name: 2}
