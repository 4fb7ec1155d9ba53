import json
from datetime import date

import pytest
from game.formats.history import read_days, read_page
from hypothesis import given, settings

from game.bots.levels import LEVELS
from game.formats.backup import read_backup, write_backup
from game.formats.errors import Cause, FormatError
from game.rules.options import Rules
from game.table.scene import Phase
from tests.fakes import Storage, Tab, everything, imported, past_hands, planned
from tests.helpers import FIXTURES
from tests.strategies import with_one_value_changed

TEXT = (FIXTURES / "backup-v1.json").read_text()
BACKUP = read_backup(TEXT.encode(), LEVELS)


def test_version_1_of_the_backup_the_history_and_the_daily_results_open_whole():
    assert (BACKUP.settings.name, list(BACKUP.matches)) == ("Zoé", ["match", "daily-match"])
    assert read_page((FIXTURES / "history-v1.json").read_text()) == BACKUP.hands
    assert read_days((FIXTURES / "daily-v1.json").read_text()) == BACKUP.days
    assert (len(BACKUP.hands), list(BACKUP.days)) == (4, [date(2027, 1, 15)])


def test_an_import_brings_everything_and_a_second_one_nothing():
    profile = Tab().profile
    plan = planned(profile, BACKUP)
    assert (plan.new_hands, plan.new_days, len(plan.matches), plan.settings) == (
        4,
        1,
        2,
        True,
    )
    assert profile.storage == {}
    assert imported(profile, BACKUP)
    assert read_backup(write_backup(everything(profile)).encode("utf-16"), LEVELS) == BACKUP
    again = planned(profile, BACKUP)
    assert (again.is_empty, again.known_hands) == (True, 4)


def test_it_merges_with_what_is_here_and_never_replaces_an_unfinished_match():
    tab = Tab().sit().play_to(Phase.HAND_OVER)
    tab.profile.change(rule_sets=(("Chez nous", Rules(jokers=0)),))
    match, plan = tab.storage["match"], planned(tab.profile, BACKUP)
    assert imported(tab.profile, BACKUP)
    assert (plan.matches[0].taken, tab.storage["match"]) == (False, match)
    assert len(past_hands(tab.profile)) == 5
    assert list(dict(tab.profile.settings.rule_sets)) == ["Chez nous", "Chez nous (2)"]


def test_the_player_may_take_the_backups_match_in_place_of_the_one_here():
    tab = Tab().sit()
    plan = planned(tab.profile, BACKUP, match=True)
    assert plan.matches[0].rival == tab.game.save
    assert imported(tab.profile, BACKUP, match=True)
    assert tab.profile.own.load() == BACKUP.matches["match"]


@pytest.mark.parametrize("exported_at", [Phase.TURN, Phase.HAND_OVER])
def test_a_match_that_has_been_played_on_does_not_come_back(exported_at):
    tab = Tab().sit().play_to(exported_at)
    backup = everything(tab.profile)
    tab.play_to(Phase.MATCH_OVER)
    tab.profile.world.new_seed = lambda: "another"
    tab.profile.begin_match()
    tab.sit().play_to(Phase.MATCH_OVER)
    plan = planned(tab.profile, backup, match=True)
    assert ([arrival.taken for arrival in plan.matches], plan.writes) == ([False], {})


def test_two_matches_from_one_link_are_not_one_match():
    here, there = Tab(), Tab()
    here.follow(seed="x").play_to(Phase.MATCH_OVER)
    there.profile.world.seconds += 1000
    there.follow(seed="x").act()
    [arrival] = planned(here.profile, everything(there.profile)).matches
    assert (arrival.taken, arrival.rival) == (True, here.game.save)


def test_settings_that_the_player_made_here_are_replaced_only_on_request():
    profile = Tab().profile
    profile.change(name="Here")
    for wishes, name in (({}, "Here"), ({"settings": True}, "Zoé")):
        assert imported(profile, BACKUP, **wishes)
        assert profile.settings.name == name


def test_an_export_does_not_let_a_stale_tab_overwrite_the_match():
    stale = Tab().sit()
    stale.clock.run()
    Tab(stale.storage).sit().act()
    saved = dict(stale.storage)
    everything(stale.profile)
    stale.act()
    assert (stale.moved_elsewhere, stale.storage) == (True, saved)


def test_a_save_with_no_room_to_be_set_aside_is_exported_and_outlives_an_import():
    tab = Tab(Storage(match="{oops"))
    tab.storage.room = 5
    assert list(everything(tab.profile).aside.values()) == ["{oops"]
    tab.storage.room = 100_000
    assert imported(tab.profile, BACKUP)
    assert "{oops" in tab.storage.values()


def test_an_import_keeps_the_assisted_mark_and_tells_apart_matches_with_one_seed():
    tab, other = Tab().sit(), Tab()
    tab.act()
    tab.profile.follow_link({"seed": "x"})
    other.profile.follow_link({"seed": "x", "players": "6"})
    assert planned(tab.profile, everything(other.profile)).matches[0].rival
    backup = everything(tab.profile)
    tab.table.undo()
    assert imported(tab.profile, backup)
    assert tab.profile.own.load().is_assisted


def test_with_too_little_room_nothing_changes():
    tab = Tab().sit()
    tab.profile.change(name="Here")
    before = dict(tab.storage)
    tab.storage.room = sum(map(len, before.values())) + 1100
    assert not imported(tab.profile, BACKUP)
    assert tab.storage == before


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("President deal 1", Cause.NOT_A_BACKUP),
        (TEXT[:-200], Cause.DAMAGED),
        (TEXT.replace(BACKUP.hands[0].code, BACKUP.hands[0].code[:-9]), Cause.DAMAGED),
        (TEXT.replace('"version": 1', '"version": 3', 1), Cause.NEWER),
    ],
    ids=["other", "cut", "one hand", "newer"],
)
def test_a_wrong_backup_is_refused_whole(text, cause):
    with pytest.raises(FormatError) as caught:
        read_backup(text.encode(), LEVELS)
    assert caught.value.cause is cause


def test_a_backup_whose_accents_would_be_lost_is_refused():
    with pytest.raises(FormatError, match="NOT_UNICODE"):
        read_backup(TEXT.replace("\\u00e9", "é").encode("cp1252"), LEVELS)


@settings(max_examples=300)
@given(with_one_value_changed(json.loads(TEXT)))
def test_a_mutated_backup_is_imported_or_raises_only_the_formats_error(document):
    try:
        backup = read_backup(json.dumps(document).encode(), LEVELS)
    except FormatError:
        return
    profile = Tab().profile
    assert imported(profile, backup)
