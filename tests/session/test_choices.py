from dataclasses import replace

import pytest

from game.records.settings import Settings
from game.session.choices import changes_for


def after(settings, *presets):
    for preset in presets:
        settings = replace(settings, **changes_for(settings, "preset", preset))
    return settings


def test_the_titles_follow_the_preset():
    assert after(Settings(), "culo").title_set == "scum"
    assert after(Settings(), "culo", "french", "classic") == Settings()


@pytest.mark.parametrize(
    "own", [Settings(title_set="dalmuti"), Settings(titles=("Boss", "", "", "", ""))]
)
def test_titles_that_the_player_chose_stay(own):
    assert after(own, "culo").title_set == own.title_set
    assert after(own, "culo", "classic") == own
