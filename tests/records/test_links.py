import pytest

from game.bots.levels import LEVELS
from game.records.errors import FormatError
from game.records.links import read_match_link
from game.rules.match import Match
from game.rules.options import PRESETS


def test_a_bare_seed_is_a_classic_match_to_30_against_casual_players():
    save = read_match_link({"seed": "x"}, LEVELS)
    assert (save.match, save.levels) == (Match(), ("casual",) * 3)


def test_parameters_survive_capitals_and_a_full_stop():
    save = read_match_link(
        {"seed": "x", "players": "6", "preset": "Culo", "level": "beginner."}, LEVELS
    )
    assert save.match.rules == PRESETS["culo"].with_changes({"players": 6})
    assert save.levels == ("beginner",) * 5


@pytest.mark.parametrize("name", ["players", "preset", "level"])
def test_an_unknown_value_is_named(name):
    with pytest.raises(FormatError) as caught:
        read_match_link({"seed": "x", name: "7"}, LEVELS)
    assert caught.value.details == {"name": name, "value": "7"}
