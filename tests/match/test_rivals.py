"""The cast of a match: chosen in the menu, played in style, and kept wherever the match goes."""

from dataclasses import replace
from pathlib import Path

import pytest
from game.formats.history import read_entry, read_page, write_page

from game.bots.levels import LEVELS, choose, choose_in_style
from game.bots.styles import style_of
from game.features.setup.choices import changes_for
from game.formats.challenge_code import challenge_from, read_challenge, write_challenge
from game.formats.errors import FormatError
from game.formats.settings import Settings
from game.match.state import read_save, write_save
from game.rules.match import QUICK
from game.table.scene import Phase
from tests.fakes import Tab, past_hands

FIXTURES = Path(__file__).parents[1] / "fixtures"


def bots_moves(tab):
    hand = tab.play_to(Phase.HAND_OVER).game.save.hand
    steps = zip(hand.timeline(), hand.moves, strict=False)
    return [(before.view(before.turn), move) for (before, _), move in steps if before.turn]


def test_own_rivals_play_in_style_and_those_of_a_link_do_not():
    tab = Tab()
    tab.profile.change(face=2)
    made, cast = bots_moves(tab.sit()), tab.game.save.cast
    assert cast == (2, 0, 1, 3)
    assert all(choose_in_style("casual", style_of(cast[v.seat]), v) == move for v, move in made)
    assert any(choose("casual", view) != move for view, move in made)
    assert all(choose("casual", v) == move for v, move in bots_moves(Tab().follow(seed="seed")))


def test_the_cast_goes_into_the_save_the_history_a_challenge_and_a_rematch():
    tab = Tab()
    tab.profile.change(face=7)
    tab.profile.begin_match(QUICK)
    save = tab.sit().play_to(Phase.MATCH_OVER).game.save
    assert (len(save.score_sheet.results), save.cast) == (3, (7, 0, 1, 2))
    assert read_save(write_save(save), LEVELS) == save
    entries = tuple(past_hands(tab.profile))
    assert [entry.cast for entry in read_page(write_page(entries))] == [save.cast] * 3
    assert read_challenge(write_challenge(challenge_from(save, "Ana"))).begin().cast == save.cast
    tab.profile.begin_rematch(save)
    assert tab.profile.own.load().cast == save.cast
    for cast in ((7, 0, 1), (7, 7, 1, 2), (7, 0, 1, 99)):
        with pytest.raises(FormatError):
            read_save(write_save(replace(save, cast=cast)), LEVELS)
    with pytest.raises(FormatError):
        read_entry(entries[0]._replace(cast=(1, 1, 2, 3)).line())


def test_stored_casts_open():
    save = read_save((FIXTURES / "match-cast.json").read_text(), LEVELS)
    entries = read_page((FIXTURES / "history-cast.json").read_text())
    assert (save.cast, entries[0].cast) == ((7, 0, 1, 2), (7, 0, 1, 2))


def test_tapping_a_face_goes_through_all_that_are_not_seated():
    settings, met = Settings(face=5), []
    for _ in range(7):
        settings = replace(settings, **changes_for(settings, "rival", "2"))
        met.append(settings.cast[2])
        assert (settings.cast[:2], settings.cast[3]) == ((5, 0), 2)
    assert met == [3, 4, 6, 7, 8, 9, 1]
