import pytest

from game.i18n.language import isolated


@pytest.mark.parametrize(
    ("text", "fenced"),
    [
        ("علي, عمر · 12 points", "[علي], [عمر] · 12 points"),
        ("Waiting for עבד אל-רחמן…", "Waiting for [עבד אל-רחמן]…"),
        ("Béatrice’s 🎩", "Béatrice’s 🎩"),
    ],
)
def test_each_right_to_left_name_is_fenced_off(text, fenced):
    assert isolated(text) == fenced.replace("[", "\u2067").replace("]", "\u2069")
