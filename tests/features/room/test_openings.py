from game.features.room.feature import AS_GUEST, AS_HOST, STALE, _is_recent
from game.features.room.openings import stored_room
from game.features.room.stored import GuestState, visit_document
from game.match.players import friend
from tests.fakes import Tab

SECRET = "a" * 32


def having_visited(key, seconds_ago):
    profile = Tab().profile
    visit = GuestState(SECRET, "keys", friend("Ana", "lion"), profile.world.time() - seconds_ago)
    visit_document(profile, key).save(visit)
    return profile, visit


def test_a_room_of_today_is_gone_back_to_but_not_by_another_rooms_link():
    profile, visit = having_visited(AS_GUEST, STALE[AS_GUEST] - 60)
    assert stored_room(profile, AS_GUEST, "b" * 32) is None
    assert stored_room(profile, AS_GUEST, "") == (visit, None)
    assert _is_recent(profile, AS_GUEST)


def test_an_older_one_opens_by_its_link_alone_and_the_menu_does_not_offer_it():
    profile, visit = having_visited(AS_GUEST, STALE[AS_GUEST] + 60)
    assert stored_room(profile, AS_GUEST, SECRET) == (visit, None)
    assert stored_room(profile, AS_GUEST, "") is None
    assert not _is_recent(profile, AS_GUEST)


def test_a_host_whose_room_is_lost_does_not_host_it():
    profile, _ = having_visited(AS_HOST, 0)
    assert stored_room(profile, AS_HOST, SECRET) is None
