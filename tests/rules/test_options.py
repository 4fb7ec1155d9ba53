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
    with pytest.raises(UnknownRuleError, match="trumps"):
        CLASSIC.with_changes({"trumps": True})


@pytest.mark.parametrize(
    "changes", [{"revolution": 1}, {"jokers": False}, {"pack": 40.0}, {"equal": "x"}]
)
def test_a_value_must_be_one_of_the_choices_and_of_their_type(changes):
    with pytest.raises(UnknownValueError):
        CLASSIC.with_changes(changes)


TYCOON = "wild=jokers revolution eight_closes spade_three bankruptcy first_lead=3d"
FRENCH = "jokers=0 equal=or_nothing top_rank=closes four_closes no_top_finish first_lead=Qh"


@pytest.mark.parametrize(
    ("name", "changes"),
    [
        ("culo", "pack=40 jokers=0 aces_high equal=skips"),
        ("french", FRENCH),
        (
            "scum",
            "jokers=0 equal=skips top_rank=single four_closes pass_locks first_lead=3c "
            "later_leads=first",
        ),
        ("tycoon", TYCOON),
        ("daifugo", f"{TYCOON} runs=above suit_lock pass_locks no_top_finish"),
        ("oros", "pack=40 jokers=0 equal=skips master_card=2d exchange=worst first_lead=3d"),
        ("french-cut", f"{FRENCH} cut_in exchange=worst"),
        ("wild", "wild=jokers first_lead=3c later_leads=first seating=by_title"),
    ],
)
def test_a_released_preset_never_changes_its_rules(name, changes):
    written = [k if v is True else f"{k}={v}" for k, v in PRESETS[name].changes().items()]
    assert sorted(written) == sorted(changes.split())
