"""Rooms that an older release stored, and meetings with a tab that still runs one."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings

from game.features.room.feature import AS_GUEST, AS_HOST
from game.features.room.messages import (
    SNAPSHOT,
    VERSION,
    GuestStatus,
    read_message,
    read_snapshot,
    write_message,
)
from game.features.room.openings import stored_room
from game.features.room.stored import GUEST_STATE, HOST_STATE
from game.formats.errors import FormatError
from game.formats.hand_code import read_code, write_code
from game.i18n.names import Names
from game.table.scene import Phase
from tests.fakes import Storage, Tab, past_hands
from tests.features.room.network import HOST, Network, Person
from tests.helpers import FIXTURES
from tests.strategies import with_one_value_changed

HERE = Path(__file__).parent


def fixture(name):
    """A guest's message is never stored, so its samples are not among the released formats."""
    is_stored = not name.startswith("message")
    return (FIXTURES / f"room-{name}.json" if is_stored else HERE / f"{name}.json").read_text()


def released_storages():
    """Give what release 7912437 left with a host and with a guest, in their second hand."""
    devices = json.loads((HERE / "released-storages.json").read_text())
    return {device.replace("host", HOST): Storage(kept) for device, kept in devices.items()}


def test_a_released_room_opens_whole_for_its_host_and_for_its_guest():
    host, guest = released_storages().values()
    secret = json.loads(host[AS_HOST])["secret"]
    own, hosting = stored_room((hosts_tab := Tab(host)).profile, AS_HOST, secret)
    visit, _ = stored_room((guests_tab := Tab(guest)).profile, AS_GUEST, secret)
    assert hosts_tab.notices == guests_tab.notices == []
    assert hosting.identity == own.identity == json.loads(host["room/hosting"])["identity"]
    assert visit.identity == json.loads(guest[AS_GUEST])["identity"]
    room, match, last = hosting.room, hosting.match, SNAPSHOT.read(visit.last)
    names = Names(hosts_tab.profile.settings, room.seats)
    assert [(names.seat(seat), names.face(seat)) for seat in range(4)] == [
        ("Inés", "panda"),
        ("Béatrice", "lion"),
        ("Zaza", "fox"),
        ("Merlin", "owl"),
    ]
    assert [member.points for member in room.members] == [1, 2]
    assert (match.sheet.results, len(match.hand.moves)) == (((3, 2, 1, 0),), 17)
    assert (last.room.members, last.room.seats) == (room.members, room.seats)
    assert (last.update.view, last.update.sheet) == (match.hand.view(1), match.sheet)


@pytest.mark.parametrize("had_first_hand", [True, False])
def test_a_released_room_plays_on_and_each_hand_counts_once(had_first_hand):
    storages = released_storages()
    old = json.loads(storages[HOST]["room/hosting"])["finished"][0]["code"]
    network, start = Network(), HOST_STATE.read(storages[HOST]["room/hosting"]).match.hand
    for seat, (device, storage) in enumerate(storages.items()):
        if had_first_hand:
            line = f"1795968030 {3 - seat} 0 friends {write_code(read_code(old).renumbered(seat))}"
            storage["history/0"] = json.dumps({"version": 1, "hands": [line]})
        Person(network, device, "", storage)
    network.play_until(network.all_at(Phase.HAND_OVER))
    match = network.match
    assert match.hand.moves[:17] == start.moves[:17]
    for seat, person in enumerate(network.people.values()):
        first, second = past_hands(person.profile)
        assert (first.place, first.time == 1795968030) == (3 - seat, had_first_hand)
        assert (second.match, second.number) == (match.id, 1)
        assert read_code(second.code) == match.hand.renumbered(seat)
        assert {player.name for player in second.players} == {"Inés", "Béatrice", ""}
        assert (person.scene.sheet, person.notices) == (match.score_sheet, [])
    network.play_until(lambda: network.match.number == 2)


def test_the_first_stored_room_plays_to_its_end():
    network = Network()
    own = json.dumps(json.loads(fixture("visit-v1")) | {"last": ""})
    Person(network, HOST, "", Storage({"room/hosting": fixture("hosting-v1"), AS_HOST: own}))
    guest = Person(network, "a", "", Storage({AS_GUEST: fixture("visit-v1")}))
    assert guest.guest.remembered.update.view == network.match.hand.view(1)
    Person(network, "b", "Cy")
    network.play_until(network.all_at(Phase.MATCH_OVER))
    assert [hand.place for hand in past_hands(guest.profile)] == [
        order.index(1) for order in network.match.score_sheet.results
    ]


def test_a_released_room_that_waits_to_carry_a_score_on_gives_it_back_by_name():
    old = json.loads(fixture("hosting-v1"))
    [ana] = members = old["room"]["members"][:1]
    lobby = {"playing": False, "members": members, "seats": [ana["id"], "", "", ""]}
    carried = {"results": ["1023"], "names": [ana["name"], "Béa", "", ""]}
    old |= {"room": old["room"] | lobby | carried, "save": "", "finished": []}
    own = json.dumps(json.loads(fixture("visit-v1")) | {"last": ""})
    network = Network()
    Person(network, HOST, "", Storage({"room/hosting": json.dumps(old), AS_HOST: own}))
    Person(network, "z", "Béa")
    network.clock.wait(2)
    network.host.give_seat("z")
    network.host.deal()
    assert (network.scores, network.match.number) == ({ana["name"]: 3, "Béa": 4}, 1)


def test_a_released_snapshot_of_eight_seats_and_every_kind_of_move_opens():
    snapshot = SNAPSHOT.read(fixture("snapshot-v2"))
    assert (snapshot.room.seats[7].name, snapshot.room.seats[7].face) == ("Béa", "koala")
    assert "".join(snapshot.update.view.hand) == "8dTcTdJd"
    assert len(snapshot.update.view.table.moves) == 47


@pytest.mark.parametrize("text", [fixture("message-v2"), '{"version": 99}'])
def test_a_guest_of_another_version_is_told_so_and_not_seated(text):
    network = Network("Ana")
    network.host.receive("z", text)
    network.clock.wait(1)
    [(shared, box)] = network.boxes_for("z")
    # Every release reads the number alone, and asks for an update if it is not its own.
    assert json.loads(box)["version"] == VERSION != json.loads(text)["version"]
    assert read_snapshot(shared, box, "z")[0].status is GuestStatus.OTHER_VERSION
    assert len(network.host.room.members) == 1


@pytest.mark.parametrize("text", [fixture("snapshot-v1"), fixture("snapshot-v2"), '{"version":99}'])
def test_the_guest_of_a_host_of_another_version_is_told_so_and_let_in_once_they_agree(text):
    network = Network("Ana")
    host = network.people[HOST].kill()
    guest = Person(network, "a", "Béa").guest
    guest.receive("", text)
    assert (guest.status, guest.told) == (GuestStatus.OTHER_VERSION, None)
    host.come_back()
    network.clock.wait(4)
    assert guest.status is GuestStatus.IN


FORMATS = {
    "message": (read_message, write_message),
    "snapshot": (SNAPSHOT.read, SNAPSHOT.write),
    "hosting": (HOST_STATE.read, HOST_STATE.write),
    "visit": (GUEST_STATE.read, GUEST_STATE.write),
}
NEWEST = ["message-v3", "snapshot-v3", "hosting-v2", "visit-v2"]


@pytest.mark.parametrize("name", NEWEST)
def test_the_newest_version_is_written_as_its_fixture_is(name):
    read, write = FORMATS[name[:-3]]
    assert json.loads(write(read(fixture(name)))) == json.loads(fixture(name))


@pytest.mark.parametrize("name", [*NEWEST, "snapshot-v1", "snapshot-v2", "hosting-v1", "visit-v1"])
def test_a_mutation_raises_only_the_formats_error(name, stride):
    read, write = FORMATS[name[:-3]]

    @settings(max_examples=60 // stride)
    @given(with_one_value_changed(json.loads(fixture(name))))
    def mutated(document):
        try:
            found = read(json.dumps(document))
        except FormatError:
            return
        assert found is None or read(write(found)) == found

    mutated()
