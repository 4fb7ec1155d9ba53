from game.features.room.feature import AS_GUEST, AS_HOST
from game.features.room.openings import room_after, stored_room
from game.features.room.state import CarriedScore, Room
from game.features.room.stored import GuestState, visit_document
from game.match.players import friend
from tests.fakes import Tab
from tests.features.room.network import TERMS

SECRET, DAY = "a" * 32, 24 * 3600


def having_visited(key, seconds_ago):
    profile = Tab().profile
    visit = GuestState(SECRET, "keys", friend("Ana", "lion"), profile.world.time() - seconds_ago)
    visit_document(profile, key).save(visit)
    return profile, visit


def test_a_room_of_today_is_gone_back_to_but_not_by_another_rooms_link():
    profile, visit = having_visited(AS_GUEST, DAY - 60)
    assert stored_room(profile, AS_GUEST, "b" * 32) is None
    assert stored_room(profile, AS_GUEST, "") == (visit, None)


def test_an_older_one_opens_by_its_link_and_is_otherwise_forgotten():
    profile, visit = having_visited(AS_GUEST, DAY + 60)
    assert stored_room(profile, AS_GUEST, SECRET) == (visit, None)
    assert stored_room(profile, AS_GUEST, "") is None
    assert visit_document(profile, AS_GUEST).load() is None


def test_a_host_whose_room_is_lost_does_not_come_back_as_its_guest():
    profile, _ = having_visited(AS_HOST, 0)
    assert stored_room(profile, AS_HOST, SECRET) is None


def test_a_new_room_carries_the_score_only_of_a_match_that_was_not_over():
    lost = Room.empty(TERMS)
    sheet = lost.opening_sheet.after((0, 1, 2, 3))
    assert room_after(lost, sheet).carried.results == ((0, 1, 2, 3),)
    over = sheet.after((0, 1, 2, 3)).after((0, 1, 2, 3))
    assert room_after(lost, over).carried == CarriedScore()
