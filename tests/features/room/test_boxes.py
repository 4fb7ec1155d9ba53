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
    write_own,
    write_shared,
)
from game.features.room.seating import empty_room, joined_by
from game.features.room.state import MOST_PEOPLE, RoomRules, room_name
from game.formats.deal_file import read_deal_file
from game.formats.errors import FormatError
from game.formats.hand_record import hand_id, record_of
from game.match.info import TitleNames
from game.match.players import MOST_SEATS, friend
from game.match.typed_names import tidy_name
from game.rules.cards import PASS, Card, as_move
from game.rules.match import LONGEST, Length, ScoreSheet
from game.rules.moves import Run
from game.rules.options import CHOICES, CLASSIC
from game.rules.update import Update
from game.rules.view import ONLOOKER
from tests.features.room.network import Network, with_seats
from tests.helpers import FIXTURES
from tools.random_play import random_start

HAND = read_deal_file((FIXTURES / "deal-v2.txt").read_text())
LONG_TITLE = tidy_name("👩🏽\u200d❤\ufe0f\u200d💋\u200d👨🏿" * 20)
LONG_NAME = room_name("👩🏽" * 10 + ("👩" + "🏽" * 9) * 10)
LARGE = 2**53 - 1


def message(move):
    request, player = GuestRequest.of("submit", 7, LARGE, move), friend(LONG_NAME, "rabbit")
    recorded = hand_id("m" * 24, LONGEST)
    return GuestMessage(LARGE, LARGE, LARGE, player, True, request, "thanks", True, False, recorded)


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
    last = {name: values[-1] for name, values in CHOICES.items()} | {"players": MOST_SEATS}
    rules = CLASSIC.with_changes(last | {"pack": 52, "jokers": 1, "pass_locks": False})
    hand = random_start(rules, 1)
    while hand.turn is not None:
        moves = hand.view(hand.turn).legal_moves()
        hand, _ = hand.apply(moves[-1] if hand.table.trick.plays else min(moves, key=len))
    sheet = ScoreSheet(rules, Length("hands", LONGEST), (hand.table.finished,) * LONGEST)
    titles = TitleNames("classic", (LONG_TITLE,) * 5)
    room = replace(empty_room(RoomRules(rules, sheet.length, titles=titles)), match_id="m" * 24)
    for number in range(MOST_PEOPLE):
        room = joined_by(room, f"{number:032}", friend(LONG_NAME, "lion"))
    every_move = frozenset(range(len(hand.moves)))
    finished = (record_of(room.match, sheet, hand, 7, 10**10, True, every_move),) * HANDS_KEPT
    [seat] = room.seats_at(you := f"{7:032}")
    update = Update(LARGE, hand.view(seat), sheet)
    heading = Snapshot(LARGE, LARGE, LARGE, GuestStatus.IN, LARGE, finished=finished)
    shared = write_shared(room, replace(update, view=update.view.face_down(ONLOOKER)), 66)
    own = write_own(heading, [update])
    # No hand has more than a round of passes a card. One takes 5 bytes, or 1.25 in a record.
    more_passes = 108 * (MOST_SEATS + 1) - len(hand.moves)
    assert len(shared.encode()) + more_passes * 5 <= LARGEST_SNAPSHOT
    assert len(own.encode()) + more_passes * 1.25 * len(finished) <= LARGEST_SNAPSHOT / 2
    whole = heading._replace(you=you, room=room, updates=(update,), seconds_left=66)
    assert read_snapshot(shared, own, you)[0] == whole


def test_with_two_packs_no_size_depends_on_which_copies_a_seat_holds_or_gives():
    rules, heading = CLASSIC.for_players(12), Snapshot(1, 1, 1, GuestStatus.IN, 1)
    views = [random_start(rules, seed).view(0) for seed in range(30)]
    views = [replace(view, hand=view.hand[:8], gave=view.hand[-2:], got=()) for view in views]
    assert len({len("".join(view.hand)) for view in views}) > 3
    updates = [Update(1, view, ScoreSheet(rules)) for view in views]
    assert len({len(write_own(heading, [update])) for update in updates}) == 1
    assert len({len(write_message(message(as_move(view.gave)))) for view in views}) == 1


def test_a_messages_size_does_not_tell_whether_the_move_was_chosen():
    chosen = message(PASS)
    automatic = chosen._replace(request=chosen.request._replace(kind="submit_for"))
    assert len(write_message(chosen)) == len(write_message(automatic))


def test_twelve_people_of_one_name_get_a_seat_a_name_and_a_face_each_and_one_more_none():
    network = Network(*["Ana"] * 13, terms=with_seats(12))
    room = network.people["g"].room
    assert len({member.name for member in room.members}) == 13
    assert (len({player.face for player in room.seats}), room.seats_at("l")) == (12, ())
