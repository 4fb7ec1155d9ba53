"""The bots of a match: chosen in the menu, played in style, and kept wherever the match goes."""

from dataclasses import replace

import pytest

from game.bots.levels import choose, choose_in_style
from game.features.setup.choices import changes_for
from game.formats.challenge_code import challenge_from, read_challenge, write_challenge
from game.formats.errors import FormatError
from game.formats.hand_record import HANDS
from game.formats.links import read_match_link
from game.formats.match import MATCH
from game.formats.settings import Settings
from game.i18n.names import Names
from game.match.faces import FACES, style_of
from game.match.players import against, bot, friend
from game.rules.match import QUICK
from game.table.scene import Phase
from tests.fakes import Tab, past_hands
from tests.helpers import FIXTURES

SEATED = ["panda", "lion", "fox", "owl"]


def bots_moves(tab):
    hand = tab.play_to(Phase.HAND_OVER).game.state.hand
    steps = zip(hand.timeline(), hand.moves, strict=False)
    return [(before.view(before.turn), move) for (before, _), move in steps if before.turn]


def faces(players):
    return [player.face for player in players]


def names(players, **settings):
    return [Names(Settings(**settings), players).seat(seat) for seat in range(len(players))]


def test_own_rivals_play_in_style_and_those_of_a_link_do_not():
    tab = Tab()
    tab.profile.change(face="owl")
    made, seated = bots_moves(tab.sit()), faces(tab.game.state.players)
    assert seated == ["owl", "lion", "fox", "bear"]
    assert all(choose_in_style("casual", style_of(seated[v.seat]), v) == move for v, move in made)
    assert any(choose("casual", view) != move for view, move in made)
    assert all(choose("casual", v) == move for v, move in bots_moves(Tab().follow(seed="seed")))


def test_the_faces_go_into_the_stored_match_the_history_a_challenge_and_a_rematch():
    tab = Tab()
    tab.profile.change(face="panda")
    tab.profile.begin_match(QUICK)
    state = tab.sit().play_to(Phase.MATCH_OVER).game.state
    assert (len(state.score_sheet.results), faces(state.players)) == (3, SEATED)
    assert MATCH.read(MATCH.write(state)) == state
    records = tuple(past_hands(tab.profile))
    assert [record.players for record in HANDS.read(HANDS.write(records))] == [state.players] * 3
    challenge = read_challenge(write_challenge(challenge_from(state, "Ana", "")))
    assert faces(challenge.begin("koala").players) == ["koala", *SEATED[1:]]
    assert challenge.begin("lion").players == state.players
    tab.profile.begin_rematch(state)
    assert tab.own.load().players == state.players
    for last in ((), (bot("fox", "casual"),), (bot("dodo", "casual"),), (bot("", "casual"),)):
        players = state.players[:3] + last
        with pytest.raises(FormatError):
            MATCH.read(MATCH.write(replace(state, players=players)))
        with pytest.raises(FormatError):
            HANDS.read(HANDS.write((records[0]._replace(players=players),)))


def test_faces_that_were_stored_as_numbers_open():
    state = MATCH.read((FIXTURES / "match-cast.json").read_text())
    records = HANDS.read((FIXTURES / "history-cast.json").read_text())
    assert faces(state.players) == faces(records[0].players) == SEATED


def test_tapping_a_face_goes_through_all_that_are_not_seated():
    settings, met = Settings(face="cat"), []
    for _ in range(len(FACES) - 3):
        settings = replace(settings, **changes_for(settings, "rival", "2"))
        own, left, across, right = faces(settings.players)
        met.append(across)
        assert (own, left, right) == ("cat", "lion", "owl")
    assert met == [face for face in FACES[3:] if face != "cat"] + ["fox"]


@pytest.mark.parametrize("seat", [1, 2, 3])
def test_bots_keep_their_ids_names_and_faces_when_a_person_comes_and_goes(seat):
    def others(settings):
        pairs = zip(settings.players, names(settings.players), strict=True)
        return [pair for at, pair in enumerate(pairs) if at not in (0, seat)]

    alone = Settings(face="owl")
    joined = replace(alone, **changes_for(alone, f"level-{seat}", "person"))
    assert not joined.players[seat].level
    assert others(joined) == others(alone)
    assert (
        replace(joined, **changes_for(joined, f"level-{seat}", "casual")).players == alone.players
    )


def test_the_bots_of_a_link_are_the_same_however_many_people_play():
    tables = [read_match_link({"seed": "s", "humans": humans}).players for humans in "123"]
    assert {(players[3], names(players)[3]) for players in tables} == {
        (bot("bear", "casual"), "Bruno")
    }


@pytest.mark.parametrize(
    ("own", "friends", "bots_name"),
    [
        ("Ana", (), "Zaza"),
        ("Zaza", (), "Zaza II"),
        ("Ana", ("zaza",), "Zaza II"),
        ("Zaza", ("Zaza II", "ZAZA III"), "Zaza IV"),
    ],
)
def test_a_bot_never_has_the_name_of_a_person_at_its_table(own, friends, bots_name):
    players = (*against(["casual"] * 2), *map(friend, friends, FACES[3:]))
    assert names(players, name=own) == [own, bots_name, "Merlin", *friends]
