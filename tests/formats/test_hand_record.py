import json

import pytest

from game.formats.backup import read_backup
from game.formats.errors import Cause, FormatError
from game.formats.hand_code import read_code, write_code
from game.formats.hand_record import HAND, HANDS, MatchOutcome
from game.match.players import ME, Player, bot, friend
from game.tasks import finish
from tests.helpers import FIXTURES

FIRST, CAST, THIRD = (
    json.loads((FIXTURES / f"history-{name}.json").read_text())["hands"]
    for name in ("v1", "cast", "v3")
)


def page(*lines, version=3):
    return HANDS.from_json({"version": version, "hands": [*lines]})


def test_a_line_of_the_first_release_opens_whole():
    hands = page(*FIRST, version=1)
    words = [f"{h.time} {h.place} {h.assisted:d} {h.level} {h.code}" for h in hands]
    assert words == FIRST
    assert [player.level for player in hands[1].players] == ["", "strong", "strong", "strong"]
    assert not any(player.face for player in hands[1].players)


def test_a_line_with_faces_keeps_them():
    [hand] = page(*CAST, version=2)
    assert [player.face for player in hand.players] == ["panda", "lion", "fox", "owl"]
    assert hand.in_character


def test_a_version_3_line_keeps_the_order_the_players_and_the_outcome():
    hand = page(*THIRD)[-1]
    bots = (bot(face, "beginner") for face in ("duck", "koala", "rabbit"))
    assert hand.players == (Player(ME, face="lion"), *bots)
    assert (hand.order, hand.outcome) == ((0, 3, 1, 2), MatchOutcome(reign=2, won=True, behind=2))
    more = {"order": "2130", "others": [["", "Zoé"], ["", ""], ["strong", "owl"]]}
    [hand] = page(f"{FIRST[1]} {json.dumps(more | {'challenger': ['Ana', 1]})}")
    assert hand.players[1:] == (friend("Zoé"), friend(""), bot("owl", "strong"))
    assert hand.challenger == (friend("Ana"), 1)


def test_two_devices_derive_one_id_for_an_old_hand_whatever_else_each_holds():
    here = [hand.id for hand in page(*THIRD)]
    assert [page(*FIRST, line)[-1].id for line in THIRD] == here
    backup = finish(read_backup((FIXTURES / "backup-v2.json").read_bytes(), {}))
    assert [hand.id for hand in backup.hands] == here
    assert (len({*here}), here[0]) == (len(THIRD), "old-db0728ec288ec725/0000")


def test_the_same_cards_and_moves_at_another_time_are_another_hand():
    once, again = page(FIRST[1], FIRST[1].replace("1800000002", "1800000099"))
    assert once.id != again.id


def test_an_old_hand_from_a_room_has_one_id_from_every_seat_and_at_any_time():
    code, other = (line.split()[4] for line in FIRST[1:3])
    from_seat_2 = write_code(read_code(code).renumbered(2))
    one, same, another = page(
        f"1800000001 3 0 friends {code}",
        f"1800000007 0 0 friends {from_seat_2}",
        f"1800000001 3 0 friends {other}",
    )
    assert one.id == same.id != another.id


@pytest.mark.parametrize(
    "change",
    [
        {"place": 4},
        {"order": [0, 0, 1, 2]},
        {"players": []},
        {"code": "x"},
        {"time": "1"},
        {"players": [{"id": "me", "face": "owl"}] * 4},
    ],
)
def test_a_record_whose_parts_do_not_fit_is_refused(change):
    with pytest.raises(FormatError) as caught:
        HAND.from_json(HAND.to_json(page(*THIRD)[-1]) | change)
    assert caught.value.cause is Cause.DAMAGED
