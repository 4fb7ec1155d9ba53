from dataclasses import replace
from itertools import pairwise, permutations, product

import pytest

from game.features.career.matches import CAREER, begin_stage, stage_match
from game.features.career.stage import Goal, Start
from game.features.career.stages import PRICES, STAGES, introduces, is_open, next_stage, unlocked
from game.features.career.stars import STARS
from game.features.career.words import goal_status
from game.formats.match import MATCH
from game.formats.settings import Settings
from game.i18n.names import Names
from game.match.faces import FACES
from game.match.state import MatchState
from game.match.unattended import play_hand, play_match
from game.ports import StorageError
from game.rules.options import PRESETS
from game.storage.recorder import StoredMatch
from game.table.scene import Phase
from game.tasks import finish
from tests.fakes import Tab, everything, imported

FIRST, SECOND, *_, LAST = STAGES.values()


def sheet_of(stage, places):
    """The rivals keep their order, with seat 1 in front."""
    sheet, others = stage.sheet, [*range(1, stage.seats)]
    for place in map(int, places):
        sheet = sheet.after((*others[:place], 0, *others[place:]))
    return sheet


def test_the_climb_teaches_every_preset_in_turn_and_ends_among_experts():
    assert len(STAGES) == 20
    assert {stage.preset for stage in STAGES.values() if introduces(stage)} == PRESETS.keys()
    assert (LAST.levels, max(stage.seats for stage in STAGES.values())) == (("expert",) * 3, 8)
    assert len({stage[1:] for stage in STAGES.values()}) == 20
    assert all(a < b < 60 for a, b in pairwise(PRICES.values()))


@pytest.mark.parametrize("stage", STAGES.values(), ids=STAGES)
def test_each_stage_is_dealt_as_it_says_and_can_be_saved(stage):
    state, players = stage_match(stage, "x"), stage.seats
    titles = state.hand.deal.titles
    assert (titles and titles[0]) == {Start.FIRST: 0, Start.LAST: players - 1}.get(stage.start)
    assert MATCH.read(MATCH.write(state)) == state
    for face in FACES:
        faces = [player.face for player in stage.players(face)]
        assert (faces[0], len({*faces} & {*FACES})) == (face, players)
    assert stage.stars(sheet_of(stage, "0" * stage.hands)) == 3
    assert stage.stars(sheet_of(stage, str(players - 1) * stage.hands)) == 0


def test_a_stage_that_begins_with_titles_never_deals_the_same_cards_twice():
    state = stage_match(STAGES["bridge"], "x")
    end = finish(play_match(state, "casual"))
    second = MatchState.begin("x", state.players, sheet_of(STAGES["bridge"], "3"))
    assert (len(end.score_sheet.results), second.hand.hands == state.hand.hands) == (5, False)


@pytest.mark.parametrize(
    ("goal", "verdicts"),
    [
        (Goal.CROWN, {"111": None, "10": True, "1111": False}),
        (Goal.TWO_RUNNING, {"010": None, "100": True, "011": False}),
        (Goal.THREE_RUNNING, {"100": None, "1000": True, "01": False}),
        (Goal.NEVER_LAST, {"222": None, "2222": True, "03": False}),
        (Goal.TOP_HALF, {"33": None, "333": False, "000": True, "1111": True, "2222": False}),
        (Goal.OUTSCORE, {"000": None, "33": False, "0001": True, "0011": False}),
        (Goal.WIN, {"00": None, "000": True, "333": False, "0011": True, "0111": False}),
    ],
)
def test_a_goal_is_open_until_the_hands_settle_it(goal, verdicts):
    stage = FIRST._replace(goal=goal, hands=4)
    assert {places: stage.verdict(sheet_of(stage, places)) for places in verdicts} == verdicts


@pytest.mark.parametrize("goal", Goal)
def test_every_kind_of_goal_is_reported_once_it_is_out_of_reach(goal):
    stage = FIRST._replace(goal=goal, hands=5)
    names = Names(Settings(), stage.players())
    said = [goal_status(stage, sheet_of(stage, "3" * hands), names) for hands in (0, 4, 5)]
    assert said[0].startswith("Your goal: ")
    # One hand is enough to win a hand.
    assert said[1:].count("The goal is now out of reach.") == 2 - (goal is Goal.CROWN)


def test_points_add_stars_only_to_a_goal_reached():
    stage = FIRST._replace(goal=Goal.CROWN)
    stars = {
        places: stage.stars(sheet_of(stage, places))
        for places in ("00", "111", "013", "012", "001")
    }
    assert stars == {"00": 1, "111": 0, "013": 1, "012": 2, "001": 3}


@pytest.mark.parametrize("goal", Goal)
@pytest.mark.parametrize(("rivals", "hands", "left"), [(2, 4, 3), (3, 3, 2), (4, 3, 1)])
def test_a_goal_is_settled_exactly_when_every_ending_agrees(goal, rivals, hands, left):
    stage = FIRST._replace(goal=goal, hands=hands, levels=("casual",) * rivals)
    orders, sheet = [*permutations(range(rivals + 1))], stage.sheet
    played = [*product(orders, repeat=hands - left)]
    for results in played[:: len(played) // 6 + 1]:
        sheets = (replace(sheet, results=results + more) for more in product(orders, repeat=left))
        endings = {*map(stage.verdict, sheets)}
        expected = endings.pop() if len(endings) == 1 else None
        assert stage.verdict(replace(sheet, results=results)) is expected, results


def with_the_goal_reached(tab, stage=SECOND):
    """Sit before the last move of a first hand that is won, in a stage that asks for that."""
    states = (finish(play_hand(stage_match(stage, str(n)), "casual")) for n in range(99))
    state = next(state for state in states if state.hand.table.finished[0] == 0)
    tab.profile.begin(CAREER, replace(state, hand=state.hand.timeline()[-2][0]))
    return tab.sit(at=StoredMatch(tab.profile, CAREER))


def test_a_stage_begun_against_other_levels_keeps_them_and_still_earns_its_star():
    earlier = SECOND._replace(levels=("beginner", "beginner"))
    assert earlier != SECOND
    tab = with_the_goal_reached(Tab(), earlier)
    tab.clock.run()
    assert (tab.game.state.levels, tab.profile.get(STARS)) == (earlier.levels, {SECOND.name: 1})


def test_a_goal_is_stored_as_soon_as_it_is_announced_so_starting_again_keeps_it():
    tab = with_the_goal_reached(Tab())
    assert "career" not in tab.storage
    tab.clock.run()
    assert goal_status(SECOND, tab.scene.sheet, Names(Settings())).startswith("Goal reached!")
    assert Tab(tab.storage).profile.get(STARS) == {SECOND.name: 1}
    begin_stage(tab.profile, SECOND)
    assert Tab(tab.storage).profile.get(STARS) == {SECOND.name: 1}


@pytest.mark.parametrize("reloaded", [False, True])
def test_stars_won_with_no_room_are_stored_once_there_is_room(reloaded):
    tab = Tab()
    store = tab.storage.set

    def all_but_the_stars(key, text):
        if key == "career":
            raise StorageError
        store(key, text)

    tab.storage.set = all_but_the_stars
    with_the_goal_reached(tab).clock.run()
    assert tab.scene.phase is Phase.HAND_OVER
    assert "career" not in tab.storage
    tab.storage.set = store
    begin_stage((Tab(tab.storage) if reloaded else tab).profile, SECOND)
    assert Tab(tab.storage).profile.get(STARS) == {SECOND.name: 1}


def test_stars_that_wait_for_room_are_joined_with_those_of_another_tab():
    tab = Tab()
    tab.storage.room = 0
    tab.profile.add(STARS, {FIRST.name: 3})
    del tab.storage.room
    Tab(tab.storage).profile.add(STARS, {SECOND.name: 2})
    tab.profile.save_again()
    assert Tab(tab.storage).profile.get(STARS) == {FIRST.name: 3, SECOND.name: 2}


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
    for _try in range(6):
        won.append(FIRST.stars(at(FIRST, tab).play_to(Phase.MATCH_OVER).scene.sheet))
        assert tab.scene.is_won == bool(won[-1])
        assert tab.profile.get(STARS).get(FIRST.name, 0) == max(won)
    stars = tab.profile.get(STARS)
    assert len(set(won)) > 1
    assert (next_stage(stars), is_open(FIRST, stars), is_open(LAST, stars)) == (SECOND, True, False)
    other = Tab().profile
    other.add(STARS, {FIRST.name: 1, SECOND.name: 2})
    assert imported(other, everything(tab.profile))
    assert other.get(STARS) == {FIRST.name: max(won), SECOND.name: 2}


def test_an_outfit_and_a_district_are_unlocked_once_by_the_stars_that_reach_them():
    two, three = {"bench": 2}, {"bench": 3}
    gutter = dict.fromkeys([*STAGES][:4], 1)
    assert unlocked(two, three) == (("scarf",), None)
    assert unlocked(three, three | {"doorway": 1}) == ((), None)
    assert unlocked(dict.fromkeys([*STAGES][:3], 1), gutter) == ((), 1)
    assert unlocked(gutter, gutter | {"tavern": 2}) == ((), None)
    assert unlocked(dict.fromkeys([*STAGES][:-1], 3), dict.fromkeys(STAGES, 3)) == ((), None)
