from functools import cache
from string import Formatter

import pytest

from game.i18n.language import best
from tools.site.catalogues import TRANSLATED, extract, forms, is_translated, read

extracted = cache(extract)


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


@pytest.mark.parametrize("code", TRANSLATED)
def test_every_message_is_translated_with_the_same_placeholders(code):
    catalogue = read(code)
    assert catalogue.num_plurals == 2
    assert {(m.id, m.context) for m in catalogue} == {(m.id, m.context) for m in extracted()}
    for message in catalogue:
        if message.id:
            assert is_translated(message), message.id
            for source, text in zip(forms(message.id), forms(message.string), strict=True):
                assert placeholders(source) == placeholders(text), source


@pytest.mark.parametrize(
    ("wishes", "code"),
    [(["de", "fr-CA", "es"], "fr"), (["", "ES-419"], "es"), (["fry", "de"], "en")],
)
def test_the_first_language_that_the_game_speaks_is_chosen(wishes, code):
    assert best(wishes) == code
