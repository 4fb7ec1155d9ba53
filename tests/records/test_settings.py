import json

from hypothesis import given, settings

from game.bots.levels import LEVELS
from game.records.errors import FormatError
from game.records.settings import Settings, read_settings, tidy_name, write_settings
from game.rules.match import Length
from game.rules.options import Rules
from tests.helpers import FIXTURES
from tests.strategies import with_one_value_changed

FIXTURE = (FIXTURES / "settings-v1.json").read_text()


def test_version_1_settings_open_whole():
    assert read_settings(FIXTURE, LEVELS) == Settings(
        language="fr",
        speed="fast",
        title_set="dalmuti",
        auto_pass=False,
        sound=False,
        counter=True,
        shortcuts=False,
        name="Zoé",
        titles=("Reine", "", "", "", ""),
        rules=Rules(players=5, pack=40),
        length=Length("hands", 7),
        levels=("beginner", "casual", "casual", "beginner", "casual"),
        rule_sets=(("Chez nous", Rules(revolution=True)),),
    )


def test_a_missing_setting_takes_its_default():
    assert read_settings('{"version": 1}', LEVELS) == Settings()


def test_a_name_is_one_short_printable_line():
    assert tidy_name("  Ana\n\tMaría\u202e ") == "Ana María"
    assert len(tidy_name("x" * 99)) == 20


@settings(max_examples=300)
@given(with_one_value_changed(json.loads(FIXTURE)))
def test_mutated_settings_open_or_raise_only_the_formats_error(document):
    try:
        read = read_settings(json.dumps(document), LEVELS)
    except FormatError:
        return
    assert read_settings(write_settings(read), LEVELS).rules == read.rules
