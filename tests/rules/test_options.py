from dataclasses import fields

import pytest

from game.rules.errors import UnknownRuleError, UnknownValueError
from game.rules.options import CHOICES, CLASSIC, PRESETS, Rules, preset_of


def test_the_first_choice_of_every_rule_is_classic():
    assert Rules(**{name: values[0] for name, values in CHOICES.items()}) == CLASSIC
    assert [field.name for field in fields(Rules)] == [*CHOICES, "others"]


@pytest.mark.parametrize("name", PRESETS)
def test_a_preset_is_recognised_at_any_table_size(name):
    assert preset_of(PRESETS[name].with_changes({"players": 6})) == name
    assert CLASSIC.with_changes(PRESETS[name].changes()) == PRESETS[name]


def test_a_repr_can_be_pasted_back():
    assert repr(Rules(jokers=0, equal="skips")) == "Rules(jokers=0, equal='skips')"


def test_an_unknown_rule_is_named():
    with pytest.raises(UnknownRuleError, match="wild"):
        CLASSIC.with_changes({"wild": True})


@pytest.mark.parametrize(
    "changes", [{"revolution": 1}, {"jokers": False}, {"pack": 40.0}, {"equal": "x"}]
)
def test_a_value_must_be_one_of_the_choices_and_of_their_type(changes):
    with pytest.raises(UnknownValueError):
        CLASSIC.with_changes(changes)
