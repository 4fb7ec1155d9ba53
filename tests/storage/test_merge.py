import json
from dataclasses import replace
from datetime import date, timedelta

import pytest
from hypothesis import given, settings

from game.features.backup.words import changes, progress_words
from game.features.daily.results import DAILY, DAYS, LATE
from game.features.history.past_match import PastMatch
from game.formats.backup import read_backup
from game.formats.errors import Cause, FormatError
from game.formats.hand_record import HANDS
from game.match.info import OWN
from game.rules.match import QUICK, Length
from game.rules.options import Rules
from game.storage.forfeits import FORFEITS
from game.storage.merge import backup_formats
from game.storage.transfer import export
from game.table.scene import Phase
from game.tasks import finish
from tests.fakes import Storage, Tab, World, everything, imported, past_hands, planned, read
from tests.helpers import FIXTURES
from tests.storage.devices import Device
from tests.strategies import with_one_value_changed

TEXT = (FIXTURES / "backup-v1.json").read_text()
BACKUP = read(Tab().profile, TEXT)


def read_bytes(data):
    return finish(read_backup(data, backup_formats(Tab().profile)))


def said(plan):
    return [*changes(plan, lambda incoming, _state: incoming.kind.name)]


def as_played(state):
    """Leave out the faces and titles, which an import gives to a match that has none."""
    return replace(state, players=state.levels, titles=None)


def test_version_1_of_the_backup_the_history_and_the_daily_results_open_whole():
    days = BACKUP.documents[DAYS.key]
    assert (BACKUP.settings.name, list(BACKUP.matches)) == ("Zoé", ["match", "daily-match"])
    assert [*HANDS.read((FIXTURES / "history-v1.json").read_text())] == BACKUP.hands
    assert DAYS.format.read((FIXTURES / "daily-v1.json").read_text()) == days
    assert (len(BACKUP.hands), list(days)) == (4, [date(2027, 1, 15)])


def test_an_import_brings_everything_and_a_second_one_nothing():
    profile = Tab().profile
    plan = planned(profile, BACKUP)
    assert (len(plan.hands.new), len(plan.matches), plan.settings) == (4, 2, True)
    assert ("Daily results added: 1" in said(plan), profile.storage) == (True, {})
    assert imported(profile, BACKUP)
    back = read_bytes(finish(export(profile))[0].encode("utf-16"))
    assert (back.settings, back.hands, back.aside) == (BACKUP.settings, BACKUP.hands, BACKUP.aside)
    empty = {"player": frozenset(), "career": {}, "mistakes": (), "rating": False}
    assert back.documents == BACKUP.documents | empty
    assert [*map(as_played, back.matches.values())] == [*map(as_played, BACKUP.matches.values())]
    assert said(planned(profile, BACKUP)) == ["Hands already here: 4", "Nothing would change."]


def test_a_daily_result_dated_ahead_of_the_clock_is_new_only_once():
    tab = Tab()
    tab.profile.world.day = date(2026, 12, 1)
    assert "Daily results added: 1" in said(planned(tab.profile, BACKUP))
    assert imported(tab.profile, BACKUP)
    assert list(tab.daily.results()) == [date(2027, 1, 15)]
    assert said(planned(tab.profile, BACKUP)) == ["Hands already here: 4", "Nothing would change."]
    tab.profile.world.day = date(2027, 1, 15)
    assert said(planned(tab.profile, BACKUP)) == ["Hands already here: 4", "Daily results added: 1"]
    assert imported(tab.profile, BACKUP)
    assert tab.daily.is_done(date(2027, 1, 15))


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
    assert plan.matches[0].here == tab.game.state
    assert imported(tab.profile, BACKUP, match=True)
    assert as_played(tab.own.load()) == as_played(BACKUP.matches["match"])


@pytest.mark.parametrize("exported_at", [Phase.TURN, Phase.HAND_OVER])
def test_a_match_that_has_been_played_on_does_not_come_back(exported_at):
    tab = Tab().sit().play_to(exported_at)
    backup = everything(tab.profile)
    tab.play_to(Phase.MATCH_OVER)
    tab.profile.begin_match()
    tab.sit().play_to(Phase.MATCH_OVER)
    plan = planned(tab.profile, backup, match=True)
    assert ([incoming.taken for incoming in plan.matches], plan.writes) == ([False], {})


def test_two_matches_from_one_link_are_not_one_match():
    here, there = Tab(), Tab(world=World("there"))
    here.follow(seed="x").play_to(Phase.MATCH_OVER)
    there.follow(seed="x").act()
    [incoming] = planned(here.profile, everything(there.profile)).matches
    assert (incoming.taken, incoming.here) == (True, None)
    assert incoming.state.id != here.game.state.id


def two_copies(hands=0, moves=0, length=QUICK):
    """Give two devices that hold one match, played so far."""
    here = Device("here")
    here.profile.begin_match(length)
    here.play_hands(OWN, hands)
    here.play(OWN, moves)
    there = Device("there", here.world)
    assert imported(there.profile, everything(here.profile))
    return here, there


def test_a_match_exported_in_its_last_hand_and_finished_on_both_devices_counts_once():
    here, there = two_copies(hands=2, moves=9)
    first, second = here.play_hands(OWN, 1), there.play_hands(OWN, 1)
    assert (first.is_over, second.is_over, first.hand == second.hand) == (True, True, False)
    hands, backups = past_hands(here.profile), [everything(one.profile) for one in (there, here)]
    words = ("kept as they are here", "replaced by the backup’s")
    for device, backup, outcome in zip((here, there), backups, words, strict=True):
        plan = planned(device.profile, backup)
        assert f"Hands played on both devices, {outcome}: 1" in said(plan)
        assert imported(device.profile, backup)
        record = device.record()
        assert (past_hands(device.profile), device.own.load()) == (hands, first)
        assert (record.hands, record.matches) == (3, 1)


def test_a_match_for_points_that_ended_at_another_hand_on_each_device_counts_once():
    here, there = two_copies(length=Length("points", 20))
    ends = [device.play_hands(OWN, 9) for device in (here, there)]
    assert (ends[0].is_over, ends[1].is_over, ends[0].number == ends[1].number) == (
        True,
        True,
        False,
    )
    assert imported(there.profile, everything(here.profile))
    record = there.record()
    assert (record.hands, record.matches) == (max(end.number for end in ends) + 1, 1)
    assert (record.wins, there.own.load()) == (0 in ends[0].score_sheet.winners(), ends[0])


@pytest.mark.parametrize("takes", [False, True])
@pytest.mark.parametrize(("hands", "moves"), [(0, 9), (1, 0)], ids=["in play", "in the exchange"])
def test_two_copies_of_the_hand_in_play_are_told_apart_and_neither_is_a_forfeit(
    hands, moves, takes
):
    here, there = two_copies(hands, moves)
    mine, theirs = here.play(OWN, 16), there.play(OWN, 16)
    assert here.profile.would_forfeit(OWN)
    backup = everything(there.profile)
    [incoming] = planned(here.profile, backup, match=takes).matches
    assert (incoming.here, incoming.state, incoming.forfeits) == (mine, theirs, False)
    assert progress_words(mine, theirs)[-1] != progress_words(theirs, mine)[-1]
    assert imported(here.profile, backup, match=takes)
    assert (here.own.load(), here.profile.get(FORFEITS)) == (theirs if takes else mine, ())


def test_leaving_a_hand_for_another_match_is_a_forfeit_that_the_preview_names():
    here, _copy = two_copies(moves=20)
    there = Device("elsewhere", here.world)
    there.profile.begin_match()
    backup = everything(there.profile)
    warning = "In your rating, the hand that you leave counts as lost."
    for takes in (False, True):
        assert (warning in said(planned(here.profile, backup, match=takes))) is takes
        assert imported(here.profile, backup, match=takes)
        assert len(here.profile.get(FORFEITS)) == takes


def test_a_later_state_of_the_match_here_comes_in_without_a_question():
    here, there = two_copies(moves=9)
    there.play_hands(OWN, 1)
    later = there.play(OWN, 9)
    [incoming] = planned(here.profile, everything(there.profile)).matches
    assert (incoming.state, incoming.taken, incoming.here) == (later, True, None)


@pytest.mark.parametrize("elsewhere", ["played on", "finished", "left for another"])
def test_a_match_that_went_another_way_here_is_not_replaced_without_a_question(elsewhere):
    here, there = two_copies()
    mine = here.play_hands(OWN, 1)
    theirs = there.play_hands(OWN, 3 if elsewhere == "finished" else 2)
    assert mine.score_sheet.results[0] != theirs.sheet.results[0]
    if elsewhere == "left for another":
        there.profile.begin_match()
    backup = everything(there.profile)
    assert planned(here.profile, backup).matches[0].here == mine
    assert imported(here.profile, backup, match=False)
    assert here.own.load() == mine


def test_what_the_preview_says_of_a_daily_deal_played_on_both_devices_is_what_happens():
    there = Device("there", (here := Device("here")).world)
    for device in (here, there):
        device.daily.begin()
        device.play_hands(DAILY, 3)
    first, backups = here.daily.results(), [everything(one.profile) for one in (there, here)]
    assert first[World.day].results != there.daily.results()[World.day].results
    for device, backup, fate in zip((here, there), backups, ("stays", "is replaced"), strict=True):
        plan = planned(device.profile, backup)
        assert plan.changes == [f"Days played on both devices, whose result here {fate}: 1"]
        assert [incoming.here for incoming in plan.matches] == [None]
        assert imported(device.profile, backup)
        record = device.record()
        assert (device.daily.results(), record.hands, record.matches) == (first, 3, 1)
        assert device.profile.match(DAILY).load().score_sheet.results == first[World.day].results


def test_a_deal_begun_on_one_device_and_played_whole_on_another_has_one_score_everywhere():
    there = Device("there", (here := Device("here")).world)
    for device, hands in ((here, 1), (there, 3)):
        device.daily.begin()
        device.play_hands(DAILY, hands)
    assert imported(here.profile, everything(there.profile))
    sheet, past = here.daily.results()[World.day].sheet, PastMatch(tuple(past_hands(here.profile)))
    assert past.hands[0].order != sheet.results[0]
    lines = past.running_scores(here.profile.settings)
    assert [line[-1] for _who, line in lines] == [*sheet.scores()]


def test_nobody_is_asked_to_keep_a_daily_deal_whose_day_has_its_result():
    there = Device("there", (here := Device("here")).world)
    for device, hands in ((here, 2), (there, 3)):
        device.daily.begin()
        device.play_hands(DAILY, hands)
    [incoming] = planned(here.profile, everything(there.profile)).matches
    assert (incoming.taken, incoming.here) == (True, None)
    [incoming] = planned(there.profile, everything(here.profile)).matches
    assert (incoming.taken, incoming.here) == (False, None)


def test_a_player_who_takes_turns_on_two_devices_is_asked_nothing_about_finished_deals():
    devices = [here := Device("here"), Device("there", here.world)]
    for day in range(4):
        here.world.day = World.day + timedelta(day)
        played, other = devices[day % 2], devices[1 - day % 2]
        played.daily.begin()
        state = played.play_hands(DAILY, 3)
        for device, source, lines in ((played, other, 0), (other, played, 1)):
            plan = planned(device.profile, backup := everything(source.profile))
            assert not any(incoming.here for incoming in plan.matches)
            assert sum(line.startswith("Match") for line in said(plan)) == lines
            assert imported(device.profile, backup)
            assert (device.profile.match(DAILY).load(), device.daily.streak()) == (state, day + 1)


def test_a_finished_match_never_takes_the_place_of_one_in_play_and_nobody_is_asked():
    here, _copy = two_copies(moves=9)
    there = Device("elsewhere", here.world)
    there.profile.begin_match(QUICK)
    there.play_hands(OWN, 3)
    mine, backup = here.own.load(), everything(there.profile)
    assert said(planned(here.profile, backup)) == ["Hands added: 3"]
    assert imported(here.profile, backup)
    assert (here.own.load(), here.record().matches) == (mine, 1)


def test_a_late_deal_whose_result_does_not_count_is_not_brought_in():
    there = Device("there", (here := Device("here")).world)
    here.daily.begin()
    here.play_hands(DAILY, 3)
    here.world.day += timedelta(1)
    there.daily.begin(World.day)
    there.play_hands(LATE, 3)
    assert said(planned(here.profile, everything(there.profile))) == [
        "Hands played on both devices, kept as they are here: 3",
        "Days played on both devices, whose result here stays: 1",
        "Nothing would change.",
    ]


def test_an_import_leaves_the_language_that_was_chosen_here():
    here, there = Tab(), Tab()
    here.profile.change(language="fr")
    there.profile.change(language="en", name="Ana")
    assert imported(here.profile, everything(there.profile))
    assert (here.profile.settings.language, here.profile.settings.name) == ("fr", "Ana")
    assert planned(here.profile, everything(there.profile)).settings is None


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
    tab, other = Tab().sit(), Tab(world=World("other"))
    tab.act()
    tab.profile.follow_link({"seed": "x"})
    other.profile.follow_link({"seed": "x", "players": "6"})
    assert planned(tab.profile, everything(other.profile)).matches[0].here
    backup = everything(tab.profile)
    tab.table.undo()
    assert imported(tab.profile, backup)
    assert tab.own.load().is_assisted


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
        (TEXT.replace('"version": 1', '"version": 4', 1), Cause.NEWER),
    ],
    ids=["other", "cut", "one hand", "newer"],
)
def test_a_wrong_backup_is_refused_whole(text, cause):
    with pytest.raises(FormatError) as caught:
        read_bytes(text.encode())
    assert caught.value.cause is cause


def test_a_backup_whose_accents_would_be_lost_is_refused():
    with pytest.raises(FormatError, match="NOT_UNICODE"):
        read_bytes(TEXT.replace("\\u00e9", "é").encode("cp1252"))


@settings(max_examples=300)
@given(with_one_value_changed(json.loads(TEXT)))
def test_a_mutated_backup_is_imported_or_raises_only_the_formats_error(document):
    try:
        backup = read_bytes(json.dumps(document).encode())
    except FormatError:
        return
    profile = Tab().profile
    assert imported(profile, backup)
