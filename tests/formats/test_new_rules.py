"""One hand at eight seats, with a run, wild plays, cuts and a bankruptcy, in every format."""

from dataclasses import replace
from itertools import permutations

import pytest

from game.features.profile.figures import HOUSE, HandFilter, mean_points, place_shares
from game.formats import hand_code
from game.formats.challenge_code import challenge_from, read_challenge, write_challenge
from game.formats.deal_file import write_deal_file
from game.formats.errors import Cause, FormatError
from game.formats.fields import write_move
from game.formats.hand_code import read_code, write_code
from game.formats.hand_record import HANDS
from game.formats.links import match_query, read_match_link
from game.formats.match import MATCH
from game.formats.pasted import read_pasted
from game.formats.settings import SETTINGS
from game.formats.update import UPDATE
from game.match.info import OWN
from game.rules.deal import next_deal
from game.rules.match import ScoreSheet
from game.rules.options import PRESETS
from game.storage.archive import row_of
from game.storage.place_log import PlaceLog
from game.storage.profile import completed
from tests.fakes import Tab, everything, imported, planned
from tests.helpers import FIXTURES

TEXTS = {
    path.stem: path.read_text().strip()
    for path in (*FIXTURES.glob("*-v2.*"), *FIXTURES.glob("*-v1.*"), FIXTURES / "match-v3.json")
}
HAND = read_pasted(TEXTS["deal-v2"])
STATE = MATCH.read(TEXTS["match-v3"])
RECORDS = HANDS.read(TEXTS["history-v2"])


def test_the_deal_file_and_the_link_hold_it_whole():
    assert (HAND.deal.circle, HAND.table.fouled) == ((5, 0, 3, 7, 1, 6, 2, 4), (5,))
    assert HAND.table.finished == (0, 3, 2, 4, 7, 1, 6, 5)
    assert (write_move(HAND.moves[4]), HAND.moves[4].shows) == ("9h-Th-*r", "9TJ")
    assert write_move(HAND.moves[50]) == "!7c"
    assert read_pasted(TEXTS["link-v2"]) == HAND
    assert write_deal_file(HAND).strip() == TEXTS["deal-v2"]
    assert TEXTS["link-v2"].endswith(f"={write_code(HAND)}")


def test_the_match_holds_it_with_a_cut_among_the_moves_taken_back():
    assert (STATE.hand.deal, STATE.hand.moves + STATE.undone) == (HAND.deal, HAND.moves[:51])
    assert (STATE.assisted, MATCH.read(MATCH.write(STATE))) == ((1,), STATE)


def test_the_update_holds_one_seats_view_of_it():
    update = UPDATE.read(TEXTS["update-v2"])
    position, events = HAND.timeline()[51]
    assert (update.view, update.events) == (position.view(7), events)
    assert UPDATE.read(UPDATE.write(update)) == update


def test_the_settings_hold_its_rules_and_seven_opponents():
    settings = SETTINGS.read(TEXTS["settings-v2"])
    assert (settings.rules, settings.auto_cut, settings.face) == (HAND.deal.rules, True, "koala")
    assert [player.level or player.name for player in settings.players[6:]] == ["Íñigo", "expert"]
    assert SETTINGS.read(SETTINGS.write(settings)) == settings


def test_the_history_holds_it_beside_an_old_hand_and_counts_any_place():
    assert (read_code(RECORDS[1].code), HANDS.read(HANDS.write(RECORDS))) == (HAND, RECORDS)
    log = PlaceLog()
    log.add(map(row_of, HANDS.read(HANDS.write((*RECORDS, RECORDS[1]._replace(place=7))))))
    eights = log.places(HandFilter(players=8, rules=HOUSE).takes)
    assert mean_points(eights, 8).value == 4.5
    assert [share.value for share in place_shares(eights, 8)] == [0.5, *[0] * 6, 0.5]


def test_a_backup_brings_it_all_and_knows_a_match_whose_hand_was_played():
    source, other = Tab().profile, Tab().profile
    state = completed(STATE, source.settings)
    source.match(OWN).save(state)
    source.change(rules=HAND.deal.rules)
    source.history.add(RECORDS[0])
    backup = everything(source)
    assert imported(other, backup)
    assert (other.match(OWN).load(), other.settings.rules) == (state, HAND.deal.rules)
    [arrival] = planned(Tab().profile, replace(backup, hands=RECORDS)).matches
    assert not arrival.taken


def test_a_challenge_holds_its_rules_and_places():
    state = replace(STATE, hand=HAND, undone=())
    challenge = read_challenge(write_challenge(challenge_from(state, "Ana", "")))
    assert (challenge.rules, challenge.score.places) == (HAND.deal.rules, (1, 0))
    assert MATCH.read(MATCH.write(challenge.begin("owl"))) == challenge.begin("owl")


def test_a_challenge_gives_the_same_cards_but_for_one_wherever_the_titles_seat_its_player():
    deals = [
        next_deal(ScoreSheet(PRESETS["wild"]).after(order), "x") for order in permutations(range(4))
    ]
    assert len(set.intersection(*(set(deal.hands[0]) for deal in deals))) == 13
    sizes = {tuple(len(deal.hands[seat]) for seat in deal.circle) for deal in deals}
    assert sizes == {tuple(map(len, deals[0].hands))}


@pytest.mark.parametrize("preset", PRESETS)
def test_a_link_names_every_preset_at_eight_seats(preset):
    state = read_match_link({"seed": "x", "preset": preset, "players": "8"})
    assert state.sheet.rules == PRESETS[preset].with_changes({"players": 8})
    assert read_match_link(match_query(state)) == state


def test_what_the_first_release_wrote_is_written_in_the_newest_version():
    hand = read_pasted(TEXTS["link-v1"])
    assert (write_code(hand)[0], read_code(write_code(hand))) == ("2", hand)
    assert write_deal_file(hand).strip() == TEXTS["deal-v1"].replace("deal 1", "deal 2")


def test_a_version_1_code_cannot_hold_later_rules():
    text = "1" + write_code(HAND)[1:-4]
    with pytest.raises(FormatError) as caught:
        read_code(text + hand_code._check(text))
    assert (caught.value.cause, caught.value.details) == (Cause.DAMAGED, {"field": "version"})


@pytest.mark.parametrize("move", ["9hTh*r", "Th-9h-*r", "9hTh-*r", "!9h-Th-*r", "!9h", "-", "!"])
def test_a_stored_run_that_is_written_otherwise_is_refused(move):
    with pytest.raises(FormatError, match="moves"):
        MATCH.read(TEXTS["match-v3"].replace("9h-Th-*r", move))
