"""One hand at eight seats, with a run, wild plays, cuts and a bankruptcy, in every format."""

import json
from dataclasses import replace
from itertools import permutations

import pytest
from game.formats.history import read_page, write_page
from game.formats.index import Index

from game.bots.levels import LEVELS
from game.features.profile.figures import HOUSE, HandFilter, mean_points, place_shares
from game.formats import first_release
from game.formats.backup import read_backup, write_backup
from game.formats.challenge_code import challenge_from, read_challenge, write_challenge
from game.formats.deal_file import write_deal_file
from game.formats.errors import Cause, FormatError
from game.formats.fields import write_move
from game.formats.hand_code import body_of, read_code, sealed, write_code
from game.formats.links import match_query, read_match_link
from game.formats.pasted import read_pasted
from game.formats.settings import read_settings, write_settings
from game.formats.update import read_update, write_update
from game.match.players import against
from game.match.state import MatchState, read_save, write_save
from game.rules.deal import next_deal
from game.rules.match import ScoreSheet
from game.rules.options import CHOICES, CLASSIC, PRESETS
from tests.fakes import Tab, everything, imported, planned
from tests.helpers import FIXTURES

TEXTS = {
    path.stem: path.read_text().strip()
    for path in (*FIXTURES.glob("*-v2.*"), *FIXTURES.glob("*-v1.*"), FIXTURES / "match-v3.json")
}
HAND = read_pasted(TEXTS["deal-v2"])
SAVE = read_save(TEXTS["match-v3"], LEVELS)
ENTRIES = read_page(TEXTS["history-v2"])


def test_the_deal_file_and_the_link_hold_it_whole():
    assert (HAND.deal.circle, HAND.table.fouled) == ((5, 0, 3, 7, 1, 6, 2, 4), (5,))
    assert HAND.table.finished == (0, 3, 2, 4, 7, 1, 6, 5)
    assert (write_move(HAND.moves[4]), HAND.moves[4].shows) == ("9h-Th-*r", "9TJ")
    assert write_move(HAND.moves[50]) == "!7c"
    assert read_pasted(TEXTS["link-v2"]) == HAND
    assert write_deal_file(HAND).strip() == TEXTS["deal-v2"]
    assert TEXTS["link-v2"].endswith(f"={write_code(HAND)}")


def test_the_save_holds_it_with_a_cut_among_the_moves_taken_back():
    assert (SAVE.hand.deal, SAVE.hand.moves + SAVE.undone) == (HAND.deal, HAND.moves[:51])
    assert write_save(SAVE) == TEXTS["match-v3"]


def test_the_update_holds_one_seats_view_of_it():
    update = read_update(TEXTS["update-v2"])
    position, events = HAND.timeline()[51]
    assert (update.view, update.events) == (position.view(7), events)
    assert write_update(update) == TEXTS["update-v2"]


def test_the_settings_hold_its_rules_and_seven_opponents():
    settings = read_settings(TEXTS["settings-v2"], LEVELS)
    assert (settings.rules, settings.auto_cut, settings.face) == (HAND.deal.rules, True, 9)
    assert [player.level or player.name for player in settings.players[6:]] == ["Íñigo", "expert"]
    assert read_settings(write_settings(settings), LEVELS) == settings


def test_the_history_holds_it_beside_an_old_hand_and_counts_any_place():
    assert (read_code(ENTRIES[1].code), write_page(ENTRIES)) == (HAND, TEXTS["history-v2"])
    index = Index()
    index.add_page(read_page(write_page((*ENTRIES, ENTRIES[1]._replace(place=7)))))
    eights = index.places(HandFilter(players=8, rules=HOUSE).takes)
    assert mean_points(eights, 8).value == 4.5
    assert [share.value for share in place_shares(eights, 8)] == [0.5, *[0] * 6, 0.5]


def test_a_backup_brings_it_all_and_knows_a_match_whose_hand_was_played():
    source, other = Tab().profile, Tab().profile
    source.matches["match"].save(SAVE)
    source.change(rules=HAND.deal.rules)
    source.history.add(ENTRIES[0])
    backup = read_backup(write_backup(everything(source)).encode(), LEVELS)
    assert imported(other, backup)
    assert (other.matches["match"].load(), other.settings.rules) == (SAVE, HAND.deal.rules)
    [arrival] = planned(Tab().profile, replace(backup, hands=ENTRIES)).matches
    assert not arrival.taken


def test_a_challenge_holds_its_rules_and_places():
    save = replace(SAVE, hand=HAND, undone=())
    challenge = read_challenge(write_challenge(challenge_from(save, "Ana")))
    assert (challenge.rules, challenge.run.places) == (HAND.deal.rules, (1, 0))
    assert read_save(write_save(challenge.begin()), LEVELS) == challenge.begin()


def test_a_challenge_gives_the_same_cards_but_for_one_wherever_the_titles_seat_its_player():
    deals = [
        next_deal(ScoreSheet(PRESETS["wild"]).after(order), "x") for order in permutations(range(4))
    ]
    assert len(set.intersection(*(set(deal.hands[0]) for deal in deals))) == 13
    sizes = {tuple(len(deal.hands[seat]) for seat in deal.circle) for deal in deals}
    assert sizes == {tuple(map(len, deals[0].hands))}


@pytest.mark.parametrize("preset", PRESETS)
def test_a_link_names_every_preset_at_eight_seats(preset):
    save = read_match_link({"seed": "x", "preset": preset, "players": "8"}, LEVELS)
    assert save.match.rules == PRESETS[preset].with_changes({"players": 8})
    assert read_match_link(match_query(save), LEVELS) == save


def test_what_the_first_release_could_play_is_written_as_it_wrote_it():
    hand = read_pasted(TEXTS["deal-v1"])
    assert TEXTS["link-v1"].endswith(f"={write_code(hand)}")
    assert write_deal_file(hand).strip() == TEXTS["deal-v1"].replace("deal 1", "deal 2")
    assert json.loads(write_page(read_page(TEXTS["history-v1"]))) == json.loads(TEXTS["history-v1"])


def test_any_one_new_rule_or_value_makes_a_new_version():
    values = [(name, value) for name in CHOICES for value in CHOICES[name][1:]]
    old = [(name, value) for name, value in values[: values.index(("exchange_limit", 10)) + 1]]
    for late in (("players", 7), ("players", 8), ("jokers", 1), ("first_lead", "3d")):
        old.remove(late)
    for name, value in values:
        rules = CLASSIC.with_changes({name: value})
        save = MatchState.begin("x", against(("casual",) * (rules.players - 1)), ScoreSheet(rules))
        versions = json.loads(write_save(save))["version"], write_code(save.hand)[0]
        assert versions == ((1, "1") if (name, value) in old else (3, "2")), name
        assert first_release.knows_rules(rules) == ((name, value) in old)


def test_a_version_1_code_cannot_hold_later_rules():
    with pytest.raises(FormatError) as caught:
        read_code(sealed(body_of(write_code(HAND)), version=1))
    assert caught.value.cause is Cause.DAMAGED


@pytest.mark.parametrize("move", ["9hTh*r", "Th-9h-*r", "9hTh-*r", "!9h-Th-*r", "!9h", "-", "!"])
def test_a_saved_run_that_is_written_otherwise_is_refused(move):
    with pytest.raises(FormatError, match="moves"):
        read_save(TEXTS["match-v3"].replace("9h-Th-*r", move), LEVELS)
