import json

import pytest

from game.features.setup.choices import changes_for
from game.formats.errors import Cause
from game.i18n.names import Names
from game.match.info import OWN
from game.rules.options import CLASSIC, Rules
from game.rules.titles import Title
from game.storage.notices import NoticeKind
from game.table.scene import Phase
from tests.fakes import Storage, Tab


@pytest.mark.parametrize(
    ("text", "cause"), [("{oops", Cause.DAMAGED), ('{"version":9}', Cause.NEWER)]
)
def test_an_unreadable_save_is_kept_aside_and_outlives_the_next_match(text, cause):
    tab = Tab(Storage(match=text)).sit()
    assert [(n.topic, n.error.cause) for n in tab.notices] == [(NoticeKind.MATCH_SET_ASIDE, cause)]
    assert [v for k, v in tab.storage.items() if k.startswith("aside/match/")] == [text]


def test_it_is_not_overwritten_while_there_is_no_room_to_keep_it():
    storage = Storage(match="{oops")
    storage.room = 0
    tab = Tab(storage).sit()
    tab.act()
    assert storage == {"match": "{oops"}
    storage.room = 10_000
    tab.act()
    assert "{oops" in storage.values()
    assert json.loads(storage["match"])["seed"] == "seed"


def test_a_save_set_aside_by_an_older_release_comes_back():
    text = Tab().sit().storage["match"]
    tab = Tab(Storage({"aside/match/1": text}))
    assert tab.own.load().seed == "seed"
    assert tab.storage == {"match": text}


def test_with_full_storage_play_goes_on_and_the_player_is_told_once():
    tab = Tab()
    tab.storage.room = 0
    tab.sit().act()
    tab.act()
    assert [notice.topic for notice in tab.notices] == [NoticeKind.CANNOT_SAVE]
    assert tab.profile.unfinished(OWN) == tab.game.state


def test_two_tabs_keep_each_others_settings():
    first = Tab()
    second = Tab(first.storage)
    first.profile.change(name="Ana")
    second.profile.change(speed="fast")
    settings = Tab(first.storage).profile.settings
    assert (settings.name, settings.speed) == ("Ana", "fast")


def test_a_link_has_a_slot_of_its_own_that_only_the_same_link_resumes():
    tab = Tab().sit()
    own = tab.storage["match"]
    tab.follow(seed="a").act()
    played = tab.game.state
    assert tab.follow(seed="a").game.state == played
    assert tab.follow(seed="a", players="5").scene.view.rules.players == 5
    assert tab.storage["match"] == own


def test_a_match_keeps_its_titles_when_the_menus_preset_changes():
    def crown(tab):
        info = tab.game.runner.info
        names = Names(tab.profile.settings, info.players, titles=info.titles)
        return names.under(tab.game.state.sheet.rules).title(Title.PRESIDENT)

    tab = Tab()
    tab.profile.change(rules=Rules(pass_locks=True))
    assert tab.profile.keep_rules("Chez nous", tab.profile.settings.rules)
    tab.sit().play_to(Phase.HAND_OVER)
    tab.profile.change(**changes_for(tab.profile.settings, "preset", "tycoon"))
    tab = Tab(tab.storage).sit()
    assert crown(tab) == "President"
    tab.profile.begin_match()
    assert crown(tab.sit()) == "Tycoon"


@pytest.mark.parametrize("text", ["", "0", "1000", "-3", "2.5", "²", "9" * 5000])
def test_an_unsound_match_length_changes_nothing(text):
    assert changes_for(Tab().profile.settings, "count", text) == {}


def test_there_is_a_limit_to_saved_rule_sets_but_one_can_be_replaced():
    profile = Tab().profile
    assert [profile.keep_rules(str(n), CLASSIC) for n in range(21)] == [True] * 20 + [False]
    assert profile.keep_rules("0", CLASSIC)
