from dataclasses import replace

import pytest

from game.features.setup.choices import changes_for, taking_up
from game.formats.settings import SETTINGS, Settings
from game.i18n.switches import rules_name, set_name_fault
from game.rules.options import PRESETS, Rules

LOCKS = Rules(pass_locks=True)
SAVED = Settings(rule_sets=(("Ana", LOCKS), ("Bea", LOCKS), ("Bar", PRESETS["culo"])))


def using(name):
    chosen = replace(SAVED, **taking_up(SAVED, dict(SAVED.rule_sets)[name], name))
    return SETTINGS.read(SETTINGS.write(chosen))


@pytest.mark.parametrize("name", ["Ana", "Bea", "Bar"])
def test_the_set_that_was_chosen_gives_its_name_and_no_preset_is_lit(name):
    settings = using(name)
    assert (rules_name(settings.rules, settings), settings.preset) == (name, None)


def test_a_preset_chosen_after_its_twin_has_its_own_name():
    settings = replace(using("Bar"), **changes_for(using("Bar"), "preset", "culo"))
    assert (rules_name(settings.rules, settings), settings.preset) == ("Culo", "culo")


@pytest.mark.parametrize("name", ["Classic", "classic", "TYCOON", "House rules", ""])
def test_a_name_that_the_game_uses_is_refused(name):
    assert set_name_fault(name)
    assert not set_name_fault(f"{name} 2")


def test_a_set_already_stored_under_such_a_name_is_marked(speak):
    settings = Settings(rule_sets=(("Clásico", LOCKS),))
    assert rules_name(LOCKS, settings) == "Clásico"
    speak("es")
    assert rules_name(LOCKS, settings) == "Clásico (mías)"
