"""What the first screen and the set-up say of the matches and the cards."""

import json
from datetime import timedelta

import pytest

from game.features import load_features
from game.features.career.matches import begin_stage
from game.features.career.stages import STAGES
from game.features.setup.first_screen import first_screen
from game.features.setup.menu_content import menu_content
from game.features.setup.starts import is_untouched, starts, terms
from game.formats.settings import Settings
from game.i18n.rulebook import summary
from game.i18n.switches import cards_note, form, grouped_form
from game.rules.match import QUICK
from game.rules.options import PRESETS, Rules
from game.table.scene import Phase
from tests.fakes import Tab, World


def offers(tab):
    return menu_content(tab.profile, load_features())


def badges(tab):
    return {entry.id: entry.badge for entry in offers(tab).entries}


def test_the_first_screen_has_the_tiles_of_the_features_listed_and_no_others():
    tab, features = Tab(), load_features()
    assert [*badges(tab)] == ["open-room", "open-daily", "open-career"]
    rest = [feature for feature in features if "daily" not in feature.links]
    assert "open-daily" not in json.dumps(first_screen(menu_content(tab.profile, rest)).as_json())


@pytest.mark.parametrize("days_ago", [0, 3])
def test_today_shows_a_deal_until_it_is_finished(days_ago):
    tab = Tab()
    tab.sit_daily(World.day - timedelta(days_ago)).act()
    assert badges(tab)["open-daily"] == "In progress"
    tab.play_to(Phase.MATCH_OVER)
    assert badges(tab)["open-daily"] == ("" if days_ago else "1 day")


def test_the_career_shows_an_unfinished_stage():
    tab = Tab()
    assert not any(entry.badge for entry in offers(tab).entries)
    begin_stage(tab.profile, next(iter(STAGES.values())))
    assert [(e.id, e.badge) for e in offers(tab).entries if e.badge] == [
        ("open-career", "In progress")
    ]


def test_the_lesson_is_offered_until_a_card_is_laid():
    tab = Tab().sit()
    assert is_untouched(tab.own.load())
    assert [entry.id for entry in offers(tab).extras] == ["lesson"]
    held = len(tab.game.state.hand.hands[0])
    while len(tab.game.state.hand.hands[0]) == held:
        tab.act()
    assert (is_untouched(tab.own.load()), offers(tab).extras) == (False, [])


def test_a_result_names_its_match():
    tab = Tab()
    tab.profile.begin_match(QUICK)
    tab.sit().play_to(Phase.MATCH_OVER)
    _play, result, _quick = starts(Settings(rules=PRESETS["culo"]), tab.own.load())
    assert "Classic · 3 hands" in json.dumps(result.as_json(), ensure_ascii=False)


def test_the_line_of_rules_names_a_pack_that_the_name_of_the_rules_does_not_imply():
    assert "Two packs · 32 cards" in terms(Settings(rules=Rules(players=7, packs=2, pack=32)))
    assert "pack" not in terms(Settings(rules=PRESETS["culo"]))


def test_a_small_table_is_told_about_two_packs():
    assert ["two packs" in grouped_form(Rules(players=n))[0].note for n in (5, 6)] == [True, False]
    shrunk = Rules(players=7, packs=2).with_changes({"players": 2})
    assert ("only one pack" in cards_note(shrunk), cards_note(Rules())) == (True, "")


def test_the_jokers_are_counted_by_the_pack():
    meanings = {control.rule: control.meaning for control in form(Rules(players=7, packs=2))}
    assert "each pack" in meanings["jokers"]


def test_the_loading_screen_tells_no_rule_that_a_table_may_change():
    text = " ".join(summary()).lower()
    assert [
        word for word in ("joker", "three", "two", "higher", "best cards") if word in text
    ] == []
