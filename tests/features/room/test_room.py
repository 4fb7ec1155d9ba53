import json
from dataclasses import replace

import pytest
from game.features.room.match import GRACE
from game.features.room.room_fields import room_name
from game.match.kinds import ROOM
from hypothesis import given, settings

from game.features.room.messages import (
    GuestMessage,
    GuestRequest,
    GuestStatus,
    read_note,
    read_snapshot,
    write_note,
    write_snapshot,
)
from game.features.room.state import BOT, HOST, CarriedScore, Room
from game.features.room.stored import read_hosting, read_visit, write_hosting, write_visit
from game.formats.errors import FormatError
from game.formats.fields import split_cards
from game.formats.hand_code import read_code
from game.match.pace import SPEEDS
from game.match.players import PERSON, Sharing
from game.rules.cards import PASS
from game.rules.moves import Lay
from game.table.scene import Phase
from tests.fakes import past_hands
from tests.features.room.network import TERMS, Network, Person
from tests.helpers import FIXTURES, position
from tests.match.test_referee import hidden_from, refereeing
from tests.strategies import with_one_value_changed

NAMES = ("Ana", "Béa", "Cy")


def dealt(*names, **options):
    network = Network(*(names or NAMES), **options)
    network.host.deal()
    network.clock.wait(1)
    return network


def at_the_turn_of(network, id_):
    person = network.people[id_]
    network.play_until(lambda: person.scene.state is Phase.TURN)
    return person


@pytest.fixture(scope="module")
def played():
    """A whole match, for the tests that only look at it."""
    network = dealt()
    network.play_until(network.all_at(Phase.MATCH_OVER))
    return network


def agree(network):
    sheets = {person.scene.sheet for person in network.people.values()}
    assert sheets == {network.save.score_sheet}


def test_three_people_and_a_bot_play_a_match_and_each_keeps_every_hand(played):
    network = played
    agree(network)
    for seat, person in enumerate(network.people.values()):
        entries = past_hands(person.profile)
        assert [e.place for e in entries] == [o.index(seat) for o in person.scene.sheet.results]
        assert read_code(entries[-1].code) == network.save.hand.renumbered(seat)
        assert {entry.level for entry in entries} == {"friends"}
        assert [e.facts.won for e in entries] == [None, None, seat in person.scene.sheet.winners()]
        others = network.save.players[seat + 1 :] + network.save.players[:seat]
        assert [p for p in entries[0].facts.others if not p.level] == [
            p for p in others if not p.level
        ]
    assert [m.points for m in network.host.room.members] == list(
        network.save.score_sheet.scores()[:3]
    )


def test_no_box_holds_a_card_of_another_or_the_seed_until_the_hand_is_over(played):
    network = played
    record, looked_at = network.save.hand.timeline(), 0
    for id_, text, _deliver in network.carried:
        assert '"seed"' not in text
        update = read_snapshot(text).update if '"status"' in text else None
        if update and len(update.sheet.results) == 2 and update.view.turn is not None:
            hand, looked_at = record[update.view.move_count][0], looked_at + 1
            assert network.host.room.seats[update.view.seat] == id_
            written = json.loads(json.loads(text)["update"])
            told = "".join([written["hand"], written["gave"], written["got"], *written["moves"]])
            assert hidden_from(update.view.seat, hand).isdisjoint(split_cards(told))
            assert read_snapshot(text).finished[-1].number == 2
    assert looked_at > 100


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(4))
def test_a_bad_network_and_reloads_lose_no_move_that_was_shown(seed):
    network = dealt(seed=seed, pace=SPEEDS["fast"] if seed % 2 else Network().pace)
    network.drop, network.repeat, network.delay = 0.25, 0.3, 0.6
    while not network.all_at(Phase.MATCH_OVER)():
        until = network.clock.time + network.rng.uniform(1, 20)
        network.play_until(lambda until=until: network.clock.time > until)
        assert network.clock.time < 5000
        for person in network.people.values():
            if (scene := person.scene) and scene.number == len(network.save.match.results) + 1:
                assert (
                    network.save.hand.table.moves[: len(scene.view.table.moves)]
                    == scene.view.table.moves
                )
        victim = network.rng.choice([HOST, "a", "b", None, None])
        if victim == HOST:
            network.kill_host()
            network.clock.wait(network.rng.uniform(0, 12))
            network.start_host()
        if victim:
            network.people[victim].reload()
    agree(network)
    assert {len(past_hands(person.profile)) for person in network.people.values()} == {3}


def test_every_message_played_again_later_changes_nothing():
    network = dealt()
    network.play_until(lambda: len(network.save.match.results) == 1)
    network.people["a"].guest.call(reaction="clap")
    network.clock.wait(2)
    before = (network.save, network.host.room, [p.scene for p in network.people.values()])
    for _id, _text, deliver in network.rng.sample(network.carried, len(network.carried)):
        deliver()
    network.clock.wait(2)
    assert (network.save, network.host.room, [p.scene for p in network.people.values()]) == before


def test_a_guest_cannot_move_for_another_or_lay_what_it_does_not_hold():
    network = dealt()
    view, before = at_the_turn_of(network, "a").scene.view, network.save
    number = network.people["a"].guest.told.update.number
    legal = view.legal_moves()[0]
    tries = (("b", legal), ("a", ("zz",)), ("a", before.hand.hands[2][:1]), ("a", legal))
    for serial, (id_, cards) in enumerate(tries, 10**6):
        assert network.save == before
        network.host.receive(
            id_,
            write_note(
                GuestMessage(
                    network.people["a"].guest.told.epoch,
                    serial,
                    0,
                    "X",
                    0,
                    GuestRequest("submit", number, cards),
                )
            ),
        )
    assert network.save != before


def test_a_forced_pass_waits_for_the_guest_like_any_other():
    network = dealt()
    guest = network.people["a"]
    network.play_until(
        lambda: guest.scene.state is Phase.TURN and guest.scene.view.legal_moves() == (PASS,)
    )
    network.clock.wait(30)
    assert network.save.hand.turn == 1


def test_a_bot_stands_in_for_someone_away_until_they_are_back():
    network = dealt()
    away = at_the_turn_of(network, "a")
    away.kill()
    network.host.stand_in("a")
    network.clock.wait(10)
    assert (network.people["b"].room.member("a").away, network.save.hand.turn) == (True, 1)
    network.host.stand_in("a")
    network.play_until(lambda: len(network.save.match.results) == 1)
    back = Person(network, "a", "", away.storage)
    network.clock.wait(1)
    assert (back.scene.view.seat, back.room.member("a").stood_in) == (1, False)
    assert len(past_hands(back.profile)) == 1


def test_a_latecomer_takes_a_bots_seat_at_the_next_deal_and_a_leaver_leaves_one():
    network = dealt()
    late = Person(network, "c", "Ana")
    network.clock.wait(1)
    assert (late.guest.status, late.scene, late.room.member("c").name) == (
        GuestStatus.IN,
        None,
        "Ana 2",
    )
    network.play_until(lambda: late.scene)
    assert (late.scene.view.seat, late.scene.number, len(set(late.room.faces))) == (3, 2, 4)
    network.people["b"].guest.leave()
    network.people["b"].kill()
    network.play_until(network.all_at(Phase.MATCH_OVER))
    assert network.host.room.seats == (HOST, "a", BOT, "c")


def test_whoever_is_not_let_in_is_told_why():
    network = Network(*NAMES, "Di")

    def knocks(id_):
        person = Person(network, id_, "Eve")
        network.clock.wait(1)
        return person.guest.status

    assert knocks("e") is GuestStatus.FULL
    network.host.lock(True)
    network.host.remove("a")
    assert (knocks("f"), network.people["a"].guest.status) == (
        GuestStatus.LOCKED,
        GuestStatus.REMOVED,
    )
    network.host.end()
    network.clock.wait(1)
    assert (network.people["b"].guest.status, network.storage) == (GuestStatus.ENDED, {})


def growing(*names):
    return Network(*names, room=replace(Room.empty(TERMS), grows=True))


def test_a_room_whose_seats_nobody_chose_grows_to_eight():
    network = growing(*["Ana"] * 9)
    assert network.people["g"].room.seats == (HOST, *"abcdefg")
    assert network.people["h"].guest.status is GuestStatus.FULL
    network.host.deal()
    assert len(network.save.hand.deal.hands) == 8


@pytest.mark.parametrize(
    ("act", "status"),
    [
        (lambda host: host.set_terms(TERMS._replace(timer=15)), GuestStatus.IN),
        (
            lambda host: host.set_terms(TERMS._replace(rules=replace(TERMS.rules, players=3))),
            GuestStatus.FULL,
        ),
        (lambda host: host.deal(), GuestStatus.FULL),
    ],
)
def test_it_stops_growing_once_the_seats_are_chosen_or_dealt_to(act, status):
    network = growing(*NAMES)
    act(network.host)
    network.kill_host()
    network.start_host()
    for id_ in "ef":
        last = Person(network, id_, "Eve")
        network.clock.wait(1)
    assert last.guest.status is status


def test_another_version_is_told_so_from_either_side():
    network = Network("Ana")
    network.host.receive("z", '{"version": 3, "anything": []}')
    network.clock.wait(1)
    [box] = {text for id_, text, _ in network.carried if id_ == "z"}
    assert read_snapshot(box).status is GuestStatus.OTHER_VERSION
    network.people[HOST].guest.receive('{"version": 3}')
    assert network.people[HOST].guest.status is GuestStatus.OTHER_VERSION


def test_of_two_hosts_on_one_storage_only_the_later_referees():
    network = dealt()
    view, first = at_the_turn_of(network, "a").scene.view, network.host
    number = network.people["a"].guest.told.update.number
    network.start_host()
    before, sent = dict(network.storage), len(network.carried)
    first.receive(
        "a",
        write_note(
            GuestMessage(
                network.people["a"].guest.told.epoch,
                10**6,
                0,
                "X",
                0,
                GuestRequest("submit", number, view.legal_moves()[0]),
            )
        ),
    )
    assert (network.storage, len(network.carried)) == (before, sent)


def test_the_timer_moves_for_whoever_takes_too_long():
    network = dealt(terms=TERMS._replace(timer=15))
    moves = len(network.save.hand.moves)
    network.clock.wait(13 + GRACE)
    assert len(network.save.hand.moves) == moves
    network.clock.wait(3)
    assert len(network.save.hand.moves) > moves


@pytest.mark.parametrize("helps", [False, True])
def test_undo_is_for_its_maker_and_only_if_the_host_allows_it(helps):
    network = dealt("Ana", "Béa", "Cy", "Di", terms=TERMS._replace(helps=helps))
    start = network.save.hand
    leader = list(network.people.values())[start.turn]
    assert leader.scene.can_hint == helps
    leader.move()
    network.clock.wait(1)
    assert [p for p in network.people.values() if p.scene.can_undo] == [leader] * helps
    for person in network.people.values():
        person.guest.requests.undo(0, person.guest.told.update.number)
        network.clock.wait(1)
    assert (network.save.hand == start) == helps


def test_a_rematch_begins_when_all_agree_and_the_evenings_score_runs_on():
    network = dealt()
    network.play_until(network.all_at(Phase.MATCH_OVER))
    first = network.save.score_sheet.scores()
    for person in network.people.values():
        assert network.save.hand.turn is None
        person.chair.table.next_hand()
        network.clock.wait(1)
    network.play_until(network.all_at(Phase.MATCH_OVER))
    totals = [a + b for a, b in zip(first, network.save.score_sheet.scores(), strict=True)]
    assert [member.points for member in network.host.room.members] == totals[:3]


def test_a_new_room_goes_on_from_a_carried_score_with_everyone_in_their_old_seat():
    carried = CarriedScore(((2, 0, 1, 3),), ("Ana", "Béa", "Cy", ""))
    network = dealt("Cy", "Di", "Béa", room=Room.empty(TERMS, carried))
    assert network.host.room.seats == (BOT, "b", HOST, "a")
    assert network.people[HOST].scene.sheet.scores() == (3, 2, 4, 1)


def test_seats_are_swapped_and_never_fewer_than_the_people():
    network = Network(*NAMES, "Di")
    network.host.swap_seats(0, 2)
    for size in (3, 6):
        network.host.set_terms(TERMS._replace(rules=replace(TERMS.rules, players=size)))
    network.clock.wait(1)
    assert network.people["c"].room.seats == ("b", "a", HOST, "c", BOT, BOT)


def test_the_longest_name_fits_a_note_also_when_two_people_give_it():
    name = room_name("👩🏽\u200d❤\ufe0f\u200d💋\u200d👨🏿" * 20)
    network = Network(name, name)
    assert len({member.name for member in network.people["a"].room.members}) == 2
    assert max(len(text.encode()) for _, text, _ in network.carried if '"ask"' in text) < 900


def test_a_latecomer_at_six_seats_leaves_every_seat_its_face():
    network = dealt(terms=TERMS._replace(rules=replace(TERMS.rules, players=6)))
    faces = network.host.room.faces
    late = Person(network, "c", "Di", face=faces[-1])
    network.clock.wait(1)
    assert late.room.faces == faces


def test_undo_does_not_tell_a_forced_pass_from_a_chosen_one():
    for second in ("45", "4A"):
        hand = position(f"39 {second} 6K 78")
        referee, heard = refereeing(hand, (PERSON,) * 4, ROOM, sharing=Sharing(helps=True))
        referee.submit(0, 0, Lay(["9c"]))
        referee.submit(1, 1, Lay())
        assert [updates[-1].can_undo for updates in heard] == [False, True, False, False]


def test_with_the_hosts_storage_full_the_room_still_answers_after_two_reloads():
    network = dealt()
    network.storage.room = 0
    for _ in range(2):
        network.play_until(network.all_at(Phase.MATCH_OVER))
        network.kill_host()
        network.start_host()
        network.clock.wait(4)
        assert {person.scene.number for person in network.people.values()} == {1}


def test_a_guest_whose_place_cannot_be_saved_records_no_hand_twice():
    network = dealt()
    stale = network.people["a"].storage["room/visit"]
    network.play_until(lambda: len(network.save.match.results) == 1)
    network.people["a"].storage["room/visit"] = stale
    back = network.people["a"].reload()
    network.clock.wait(2)
    assert (back.scene.number, len(past_hands(back.profile))) == (2, 1)


def test_a_guest_at_another_screen_or_on_another_version_is_away():
    network = dealt()
    network.people["a"].guest.be_present(False)
    network.people["b"].kill()
    for _ in range(10):
        network.host.receive("b", '{"version": 3}')
        network.clock.wait(1)
    assert [member.away for member in network.host.room.members] == [False, True, True]


def test_a_late_note_does_not_bring_a_leaver_back():
    network = dealt()
    notes = [deliver for id_, text, deliver in network.carried if id_ == "a" and '"ask"' in text]
    network.people["a"].guest.leave()
    network.clock.wait(12)
    notes[-1]()
    assert network.host.room.member("a") is None


def test_a_hint_whose_note_is_lost_still_marks_the_hand():
    network = dealt(terms=TERMS._replace(helps=True))
    guest = at_the_turn_of(network, "a")
    moves, network.drop = len(network.save.hand.moves), 1
    guest.chair.table.hint()
    guest.move()
    guest.chair.table.pass_()
    network.drop = 0
    network.clock.wait(2)
    assert network.save.is_assisted
    assert network.save.hand.moves[moves][0] == guest.scene.view.table.moves[moves].cards[0]


def test_a_slow_guest_of_a_fast_host_sees_their_turn_before_their_time_begins_to_run():
    network = Network(
        "Ana",
        "Béa",
        terms=TERMS._replace(rules=replace(TERMS.rules, players=6)),
        pace=SPEEDS["fast"],
    )
    (slow := network.people["a"]).pace = SPEEDS["slow"]
    network.host.deal()
    for _ in range(3):
        network.play_until(lambda: network.save.hand.turn != 1)
        network.play_until(lambda: network.save.hand.turn == 1)
        network.clock.wait(GRACE)
        assert slow.scene.view == network.save.hand.view(1)


FORMATS = {
    "room-note": (read_note, write_note),
    "room-snapshot": (read_snapshot, write_snapshot),
    "room-hosting": (read_hosting, write_hosting),
    "room-visit": (read_visit, write_visit),
}


@pytest.mark.parametrize(
    ("name", "version"), [*((name, 1) for name in FORMATS), ("room-note", 2), ("room-snapshot", 2)]
)
def test_each_version_opens_whole_and_a_mutation_raises_only_the_formats_error(
    name, version, stride
):
    (read, write), text = FORMATS[name], (FIXTURES / f"{name}-v{version}.json").read_text()
    assert json.loads(write(read(text))) | {"version": version} == json.loads(text)

    @settings(max_examples=150 // stride)
    @given(with_one_value_changed(json.loads(text)))
    def mutated(document):
        try:
            found = read(json.dumps(document))
        except FormatError:
            return
        assert read(write(found)) == found

    mutated()
