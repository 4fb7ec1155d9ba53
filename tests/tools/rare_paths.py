"""Late imports in the standard library that play seldom reaches. These run in Pyodide only."""

import json
import traceback
import warnings
from datetime import date

from game.features.daily.results import DAYS, DayResult
from game.formats.deal_file import read_deal_file, write_deal_file
from game.formats.pasted import pasted_link
from game.formats.text import decoded
from game.i18n import language
from game.i18n.rulebook import summary


def test_a_traceback_with_a_suggestion_and_a_cause_can_be_written():
    try:
        try:
            json.loads("{")
        except ValueError as error:
            raise language.uses from error
    except AttributeError:
        text = traceback.format_exc()
    assert "Did you mean: 'use'" in text
    assert 'decoder.py", line' in text


def test_a_warning_can_be_shown():
    assert "careful" in warnings.formatwarning("careful", UserWarning, "x.py", 1)


def test_text_can_be_decoded_as_people_save_it():
    for codec in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "latin-1"):
        assert "é".encode(codec).decode(codec) == "é"


def test_every_catalogue_loads():
    lines = set()
    for code in language.LANGUAGES:
        language.use(code)
        lines.add(summary()[0])
    assert len(lines) == len(language.LANGUAGES)


def test_a_wrapped_link_and_a_french_file_can_be_read():
    assert pasted_link("https://a.example/?u=%2F%3Fseed%3D%25C3%25A9") == {"seed": "é"}
    text = "Président donne 1\nSiège 0: dame de cœur\nSiège 1: R\nSiège 2: 3\nOuvre: 0"
    assert read_deal_file(decoded(text.encode("cp1252"))).hands[0] == ("Qh",)


def test_a_deal_file_and_a_day_can_be_written_and_read():
    text = "President deal 1\nSeat\xa00: 10♥ K\nSeat 1: A\nSeat 2: 3\nLeader: 0\n0: K"
    hand = read_deal_file(decoded(text.encode("utf-32")))
    assert read_deal_file(write_deal_file(hand)) == hand
    days = {date(2027, 1, 1): DayResult(((0, 1, 2, 3),), False)}
    assert DAYS.format.read(DAYS.format.write(days)) == days
