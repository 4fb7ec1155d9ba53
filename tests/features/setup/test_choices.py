from dataclasses import replace

import pytest

from game.features.setup.choices import changes_for, showing, taking_up
from game.formats.settings import Settings
from game.i18n.names import Names
from game.i18n.switches import rules_name
from game.rules.match import Length, ScoreSheet
from game.rules.options import CLASSIC, PRESETS, Rules
from game.rules.titles import Title


def after(settings, *picks):
    for pick in picks:
        settings = replace(settings, **changes_for(settings, *pick.split("=")))
    return settings


def last_title(settings, rules=None):
    return Names(settings).under(rules or settings.rules).title(Title.VAGABOND)


def test_the_titles_follow_the_preset():
    assert after(Settings(), "preset=culo").title_set == "scum"
    assert after(Settings(), "preset=culo", "preset=french", "preset=classic") == Settings()


@pytest.mark.parametrize(
    ("preset", "last"), [("culo", "Scum"), ("tycoon", "Beggar"), ("classic", "Vagabond")]
)
def test_a_homes_own_rules_bring_the_titles_of_the_nearest_preset(preset, last):
    before, home = after(Settings(), "preset=scum"), replace(PRESETS[preset], four_closes=True)
    assert last_title(replace(before, **taking_up(before, home))) == last


def test_they_outlast_a_change_of_one_rule_but_not_the_next_preset():
    changed = after(Settings(), "preset=culo", "rule-revolution=True")
    assert last_title(changed) == "Scum"
    assert last_title(after(changed, "preset=classic")) == "Vagabond"


def test_they_follow_the_rules_of_the_match_and_not_of_the_menu():
    assert last_title(Settings(), PRESETS["culo"]) == "Scum"
    assert last_title(after(Settings(), "preset=culo"), CLASSIC) == "Vagabond"


@pytest.mark.parametrize("pick", ["title_set=dalmuti", "title_set=classic", "title-0=Boss"])
def test_titles_that_the_player_chose_stay(pick):
    own = after(Settings(), pick)
    assert after(own, "preset=culo").title_set == own.title_set
    assert after(own, "preset=culo", "preset=classic") == own


def test_a_ready_made_set_puts_typed_titles_aside_and_erases_none():
    ready_made = after(Settings(), "title-4=Mug", "title_set=dalmuti")
    assert last_title(ready_made) == "Great Peon"
    assert last_title(after(ready_made, "title_set=own")) == "Mug"


def test_a_saved_set_serves_at_any_size():
    saved = Rules(pass_locks=True)
    six = after(Settings(rules=saved, rule_sets=(("Ours", saved),)), "rule-players=6")
    assert rules_name(six.rules, six) == "Ours"
    assert taking_up(six, saved)["rules"] == Rules(players=6, pass_locks=True)


def test_a_preset_keeps_the_unnamed_rules_that_it_replaces():
    settings = after(Settings(), "rule-revolution=True", "preset=culo", "preset=scum")
    assert settings.house_rules == Rules(revolution=True)


def test_each_kind_of_length_keeps_its_number():
    settings = after(Settings(), "count=45", "length=hands", "count=7", "length=endless")
    assert after(settings, "length=points").length == Length("points", 45)
    assert after(settings, "length=hands").length == Length("hands", 7)


def test_a_suggested_length_is_played_and_the_players_own_is_kept():
    tycoon = after(Settings(), "count=45", "preset=tycoon")
    assert tycoon.match.length == Length("hands", 3)
    assert after(tycoon, "preset=classic").match.length == Length("points", 45)
    declined = replace(tycoon, **changes_for(tycoon, "takes_suggestion", False))
    assert declined.match.length == Length("points", 45)


@pytest.mark.parametrize("preset", ["classic", "tycoon"])
@pytest.mark.parametrize("length", [Length("hands", 3), Length()])
def test_settings_can_show_any_terms_of_a_room(preset, length):
    own = Settings(length=Length("points", 45), takes_suggestion=False)
    assert showing(own, PRESETS[preset], length).match == ScoreSheet(PRESETS[preset], length)


def test_a_hidden_switch_is_remembered_but_not_played():
    hidden = after(Settings(), "preset=tycoon", "rule-jokers=0")
    assert (hidden.match.rules.spade_three, hidden.match.rules.wild) == (False, "none")
    assert after(hidden, "rule-jokers=2").rules == PRESETS["tycoon"]


@pytest.mark.parametrize(
    ("pick", "repeats"),
    [("name=Ana", True), ("rule-run_revolution=4", True), ("preset=culo", False),
     ("level=expert", False), ("count=10", False), ("rule-players=8", False)],
)  # fmt: skip
def test_a_choice_that_would_start_another_kind_of_match_is_noticed(pick, repeats):
    assert after(Settings(), pick).would_repeat(ScoreSheet(), Settings().players) is repeats
