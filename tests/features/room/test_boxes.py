"""What the new rules and eight seats ask of a room's messages."""

import json
from dataclasses import replace

import pytest
from game.features.room.room_fields import room_name

from game.features.room.messages import (
    LARGEST_NOTE,
    LARGEST_SNAPSHOT,
    Finished,
    GuestMessage,
    GuestRequest,
    GuestStatus,
    Snapshot,
    read_note,
    read_snapshot,
    write_note,
    write_snapshot,
)
from game.features.room.state import CarriedScore, Room, RoomRules
from game.formats.deal_file import read_deal_file
from game.formats.errors import FormatError
from game.formats.hand_code import write_code
from game.match.faces import FACES
from game.match.players import MOST_SEATS
from game.rules.match import LONGEST, Length, ScoreSheet
from game.rules.moves import Run
from game.rules.options import CHOICES, CLASSIC
from game.rules.update import Update
from tests.features.room.network import TERMS, Network
from tests.helpers import FIXTURES
from tools.random_play import random_start

HAND = read_deal_file((FIXTURES / "deal-v2.txt").read_text())
LONG_NAME = room_name("👩🏽\u200d❤\ufe0f\u200d💋\u200d👨🏿" * 20)
LARGE = 2**53 - 1
BOX = 31 * 2048
"""The largest that the channel can send."""


def note(cards):
    return GuestMessage(
        LARGE, LARGE, LARGE, LONG_NAME, FACES - 1, GuestRequest("submit", LARGE, cards), "thanks"
    )


def test_a_note_carries_every_kind_of_move_and_has_room_for_the_longest():
    longest = Run.showing("3456789TJQKA2", [rank + "h" for rank in "3456789TJQKA2"])
    for move in (*HAND.moves, longest):
        text = write_note(note(move))
        read = read_note(text).ask.cards
        assert (read, move and read.shows) == (move, move and move.shows)
        assert len(text.encode()) <= LARGEST_NOTE


@pytest.mark.parametrize(
    "ask",
    [
        {"cards": "9h-Th-*r"},
        {"cards": "9h-Th-*r", "shows": "9T"},
        {"cards": "9h-9h-*r", "shows": "9TJ"},
        {"cards": "-", "shows": ""},
        {"cards": "!zz"},
    ],
)
def test_a_move_that_is_not_cards_is_refused(ask):
    document = json.loads(write_note(note(())))
    with pytest.raises(FormatError):
        read_note(json.dumps(document | {"ask": document["ask"] | ask}))


def test_the_worst_snapshot_fits_its_box():
    """Every rule changed, the longest match and names, and a hand of single cards and passes."""
    last = {name: values[-1] for name, values in CHOICES.items()}
    rules = CLASSIC.with_changes(last | {"pack": 52, "jokers": 1, "pass_locks": False})
    hand = random_start(rules, 1)
    while hand.turn is not None:
        moves = hand.view(hand.turn).legal_moves()
        hand, _ = hand.apply(moves[-1] if hand.table.trick.plays else min(moves, key=len))
    sheet = ScoreSheet(rules, Length("hands", LONGEST), (hand.table.finished,) * LONGEST)
    room = Room.empty(
        RoomRules(rules, sheet.length), CarriedScore(sheet.results, (LONG_NAME,) * MOST_SEATS)
    )
    for seat in range(MOST_SEATS):
        room = room.joined_by(str(seat) * 32, LONG_NAME, 0)
    finished = tuple(Finished(LARGE, 7, True, write_code(hand)) for _ in range(4))
    update = Update(LARGE, hand.view(7), sheet)
    snapshot = Snapshot(
        LARGE, LARGE, LARGE, GuestStatus.IN, LARGE, "7" * 32, room, update, finished
    )
    text = write_snapshot(snapshot)
    # No hand has more than a round of passes a card. One takes 5 bytes, and at most 1 in a code.
    more_passes = 54 * (MOST_SEATS + 1) - len(hand.moves)
    assert len(text.encode()) + more_passes * (5 + len(finished)) <= LARGEST_SNAPSHOT <= BOX
    assert read_snapshot(text) == snapshot


def test_eight_people_of_one_name_get_a_seat_a_name_and_a_face_each_and_a_ninth_none():
    network = Network(*["Ana"] * 9, terms=TERMS._replace(rules=replace(CLASSIC, players=8)))
    room = network.people["g"].room
    assert (len({member.name for member in room.members}), len(set(room.faces))) == (8, 8)
    assert network.people["h"].guest.status is GuestStatus.FULL
