from datetime import date, timedelta
from functools import cache
from unittest.mock import ANY

import pytest

from game.features.daily.results import DAYS, DayResult
from game.match import runner
from game.streaks import streak
from game.table.scene import Phase
from tests.fakes import Storage, Tab, World, everything, imported

DAY = World.day
_choose = cache(runner.choose)


@pytest.fixture(autouse=True)
def bots_that_remember_their_moves(monkeypatch):
    """The same few days are played over and over."""
    monkeypatch.setattr(runner, "choose", _choose)


def on(tab, days_later):
    tab.profile.world.day = DAY + timedelta(days_later)
    return tab


def play(tab):
    return tab.sit_daily().play_to(Phase.MATCH_OVER)


def test_the_daily_deal_is_the_same_for_everyone_and_counts_towards_a_streak():
    tab, other = Tab(), Tab()
    other.profile.change(levels=("beginner",) * 7)
    assert tab.sit_daily().scene == other.sit_daily().scene
    results = play(tab).scene.sheet.results
    assert tab.daily.results() == {DAY: DayResult(results, time=ANY)}
    assert on(tab, 1).sit_daily().game.state.hand.deal != other.game.state.hand.deal


def test_one_left_unfinished_at_midnight_counts_for_its_own_day():
    tab = Tab()
    tab.sit_daily().act()
    assert on(tab, 1).daily.unfinished() == DAY
    tab.play_to(Phase.MATCH_OVER)
    assert (list(tab.daily.results()), tab.daily.unfinished()) == ([DAY], None)


def test_the_streak_stands_while_yesterdays_deal_can_be_finished_on_time():
    tab = on(play(on(play(Tab()), 1)), 2)
    tab.sit_daily().act()
    begun = DAY + timedelta(2)
    for days_later, expected in ((2, (None, 2)), (4, (None, 0)), (3, (begun, 2))):
        assert (on(tab, days_later).daily.carried_over(), tab.daily.streak()) == expected
    tab.play_to(Phase.MATCH_OVER)
    assert (tab.daily.carried_over(), tab.daily.streak()) == (None, 3)


def test_one_finished_on_another_device_is_not_left_to_finish_here():
    here, there = Tab(), Tab()
    here.sit_daily().act()
    play(on(play(there), 1))
    stuck = Tab(Storage(here.storage | {"daily": there.storage["daily"]}))
    assert imported(here.profile, everything(there.profile))
    for tab in (here, stuck):
        assert on(tab, 2).daily.unfinished() is None
        assert streak(play(tab).daily.results(), DAY + timedelta(2)) == 3


def test_a_day_played_by_a_clock_set_ahead_is_still_there_to_play_when_it_comes():
    tab = play(on(Tab(), 30))
    assert not on(tab, 0).daily.is_done(DAY)
    assert not on(tab, 30).daily.is_done(DAY + timedelta(30))
    assert play(tab).daily.is_done(DAY + timedelta(30))


def test_a_clock_set_back_once_costs_no_streak():
    tab = play(on(play(Tab()), 1))
    on(tab, -400).sit_daily().act()
    assert streak(play(on(tab, 2)).daily.results(), DAY + timedelta(2)) == 3


def test_results_that_an_older_release_set_aside_rejoin_the_later_ones():
    first, second = ({date(2027, 1, n): DayResult(((0, 1, 2, 3),), False)} for n in (1, 2))
    tab = Tab(
        Storage({"aside/daily/1": DAYS.format.write(first), "daily": DAYS.format.write(second)})
    )
    assert (tab.daily.results(), list(tab.storage)) == (first | second, ["daily"])


@pytest.mark.parametrize(("today", "length"), [(1, 3), (2, 3), (3, 0)])
def test_a_streak_lasts_until_a_day_is_missed(today, length):
    days = dict.fromkeys(date(2027, 3, 1) - timedelta(back) for back in (0, 1, 2, 4))
    assert streak(days, date(2027, 3, today)) == length


def missed_yesterday():
    """Play on two days with one between them, and then that one."""
    tab = play(on(play(Tab()), 2))
    return tab.sit_daily(DAY + timedelta(1))


def test_a_missed_day_is_the_same_deal_marked_late_and_mends_no_streak():
    tab = missed_yesterday()
    assert tab.game.state.hand == on(Tab(), 1).sit_daily().game.state.hand
    tab.play_to(Phase.MATCH_OVER)
    assert [result.late for result in tab.daily.results().values()] == [False, True, False]
    assert tab.daily.streak() == 1


def test_a_missed_day_leaves_todays_deal_in_play():
    tab = Tab()
    tab.sit_daily().act()
    before = tab.game.state
    tab.sit_daily(DAY - timedelta(5)).play_to(Phase.MATCH_OVER)
    assert tab.sit_daily().game.state == before


@pytest.mark.parametrize(("days_later", "late"), [(1, False), (2, True)])
def test_one_begun_on_its_day_is_on_time_until_the_next_day_ends(days_later, late):
    tab = Tab()
    tab.sit_daily().act()
    assert on(tab, days_later).daily.would_be_late(DAY) == late
    tab.sit_daily(DAY).play_to(Phase.MATCH_OVER)
    assert tab.daily.results()[DAY].late == late


@pytest.mark.parametrize("is_finished", [False, True])
def test_a_late_day_stays_late_through_a_backup(is_finished):
    there, here = missed_yesterday(), on(Tab(), 2)
    if is_finished:
        there.play_to(Phase.MATCH_OVER)
    assert imported(here.profile, everything(there.profile))
    if not is_finished:
        here.sit_daily(DAY + timedelta(1)).play_to(Phase.MATCH_OVER)
    here.profile.save_again()
    assert (here.daily.results()[DAY + timedelta(1)].late, here.daily.streak()) == (True, 1)


def test_a_day_played_on_time_elsewhere_replaces_the_late_one_on_both_devices():
    late, punctual = missed_yesterday().play_to(Phase.MATCH_OVER), play(on(Tab(), 1))
    result = punctual.daily.results()[DAY + timedelta(1)]
    backups = everything(punctual.profile), everything(late.profile)
    for tab, backup in zip((late, on(punctual, 2)), backups, strict=True):
        assert imported(tab.profile, backup)
        tab.profile.save_again()
        assert (tab.daily.results()[DAY + timedelta(1)], tab.daily.streak()) == (result, 3)
