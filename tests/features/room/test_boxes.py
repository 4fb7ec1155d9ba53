"""A room's messages hold every move, and fit the channel's boxes at their largest."""

import json
from dataclasses import replace

import pytest

from game.features.room.messages import (
    HANDS_KEPT,
    LARGEST_MESSAGE,
    LARGEST_SNAPSHOT,
    GuestMessage,
    GuestRequest,
    GuestStatus,
    Snapshot,
    read_message,
    read_snapshot,
    write_message,
    write_snapshot,
)
from game.features.room.state import HOST, CarriedScore, Room, RoomRules, room_name
from game.formats.deal_file import read_deal_file
from game.formats.errors import FormatError
from game.formats.hand_record import hand_id, record_of
from game.match.info import TitleNames
from game.match.players import MOST_SEATS, friend
from game.match.typed_names import tidy_name
from game.rules.cards import PASS, Card
from game.rules.match import LONGEST, Length, ScoreSheet
from game.rules.moves import Run
from game.rules.options import CHOICES, CLASSIC
from game.rules.update import Update
from tests.features.room.network import TERMS, Network, dealt
from tests.helpers import FIXTURES
from tools.random_play import random_start

HAND = read_deal_file((FIXTURES / "deal-v2.txt").read_text())
LONG_TITLE = tidy_name("👩🏽\u200d❤\ufe0f\u200d💋\u200d👨🏿" * 20)
LONG_NAME = room_name("👩🏽" * 10 + ("👩" + "🏽" * 9) * 10)
LARGE = 2**53 - 1
BOX = 31 * 2048
"""The largest that the channel can send."""


def message(move):
    request, player = GuestRequest.of("submit", 7, LARGE, move), friend(LONG_NAME, "rabbit")
    recorded = hand_id("m" * 24, LONGEST)
    return GuestMessage(LARGE, LARGE, LARGE, player, request, "thanks", True, False, recorded)


def test_a_message_carries_every_kind_of_move_and_has_room_for_the_longest():
    longest = Run.showing("3456789TJQKA2", [Card(rank + "h") for rank in "3456789TJQKA2"])
    for move in (*HAND.moves, longest):
        text = write_message(message(move))
        read = read_message(text).request.move
        assert (read, move and read.shows) == (move, move and move.shows)
        assert len(text.encode()) <= LARGEST_MESSAGE


@pytest.mark.parametrize(
    "change",
    [
        {"cards": "9h-Th-*r"},
        {"cards": "9h-Th-*r", "shows": "9T"},
        {"cards": "9h-9h-*r", "shows": "9TJ"},
        {"cards": "-", "shows": ""},
        {"cards": "!zz"},
    ],
)
def test_a_move_that_is_not_cards_is_refused(change):
    document = json.loads(write_message(message(PASS)))
    with pytest.raises(FormatError):
        read_message(json.dumps(document | {"request": document["request"] | change}))


def test_the_worst_snapshot_fits_its_box():
    """Every rule changed, the longest match and names, and a hand of single cards and passes."""
    last = {name: values[-1] for name, values in CHOICES.items()}
    rules = CLASSIC.with_changes(last | {"pack": 52, "jokers": 1, "pass_locks": False})
    hand = random_start(rules, 1)
    while hand.turn is not None:
        moves = hand.view(hand.turn).legal_moves()
        hand, _ = hand.apply(moves[-1] if hand.table.trick.plays else min(moves, key=len))
    sheet = ScoreSheet(rules, Length("hands", LONGEST), (hand.table.finished,) * LONGEST)
    titles = TitleNames("classic", (LONG_TITLE,) * 5)
    room = Room.empty(RoomRules(rules, sheet.length, titles=titles))
    room = replace(room, carried=CarriedScore((), (LONG_NAME,) * MOST_SEATS), match_id="m" * 24)
    for seat in range(MOST_SEATS):
        room = room.joined_by(str(seat) * 32, friend(LONG_NAME, "lion"))
    finished = (record_of(room.match, sheet, hand, 7, 10**10, assisted=True),) * HANDS_KEPT
    [seat] = room.seats_at(you := "7" * 32)
    updates = (Update(LARGE, hand.view(seat), sheet),)
    snapshot = Snapshot(LARGE, LARGE, LARGE, GuestStatus.IN, LARGE, you, room, updates, finished)
    text = write_snapshot(snapshot)
    # No hand has more than a round of passes a card. One takes 5 bytes, and at most 1 in a code.
    more_passes = 54 * (MOST_SEATS + 1) - len(hand.moves)
    assert len(text.encode()) + more_passes * (5 + len(finished)) <= LARGEST_SNAPSHOT <= BOX
    assert read_snapshot(text) == snapshot


def test_a_carried_score_is_not_sent_twice_once_it_is_on_the_score_sheet():
    carried = CarriedScore(((2, 0, 1, 3),), ("Ana",))
    told = dealt("Ana", room=replace(Room.empty(TERMS), carried=carried)).people[HOST].guest.told
    assert (told.update.sheet.results, told.room.carried.results) == (carried.results, ())


def test_eight_people_of_one_name_get_a_seat_a_name_and_a_face_each_and_a_ninth_none():
    network = Network(*["Ana"] * 9, terms=TERMS._replace(rules=replace(CLASSIC, players=8)))
    room = network.people["g"].room
    assert (len({member.name for member in room.members}), len({p.face for p in room.seats})) == (
        8,
        8,
    )
    assert network.people["h"].guest.status is GuestStatus.FULL
