import json
from itertools import pairwise

import pytest

from game.features.room import words
from game.features.room.broadcaster import GAP
from game.features.room.feature import AS_GUEST
from game.features.room.messages import (
    SNAPSHOT,
    GuestMessage,
    GuestRequest,
    GuestStatus,
    read_snapshot,
    write_message,
)
from game.features.room.seating import empty_room
from game.features.room.state import MOST_PEOPLE, ROOM, room_name
from game.features.room.turn_timer import LONGEST_GRACE
from game.formats.errors import FormatError
from game.formats.fields import split_cards
from game.formats.hand_code import read_code
from game.match.pace import SPEEDS
from game.match.players import Sharing, friend
from game.match.referee import Referee
from game.match.state import MatchState
from game.rules.cards import PASS
from game.rules.match import ScoreSheet
from game.rules.moves import Lay
from game.table.scene import Phase
from tests.fakes import past_hands
from tests.features.room.network import HOST, NAMES, TERMS, Network, Person, dealt, with_seats
from tests.helpers import position


def submission(network, seat, cards, serial=10**6):
    """Write a message that answers the present position."""
    told = network.people["a"].guest.told
    request = GuestRequest("submit", seat, told.update.number, "".join(cards))
    return write_message(GuestMessage(told.epoch, serial, 0, request=request))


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
    assert sheets == {network.match.score_sheet}


def test_three_people_and_a_bot_play_a_match_and_each_keeps_every_hand(played):
    network, match = played, played.match
    agree(network)
    own_ids = [person.profile.own_id() for person in network.people.values()]
    assert [(p.id, p.name) for p in match.players[:3]] == [*zip(own_ids, NAMES, strict=True)]
    assert len({match.id, *own_ids, ""}) == 5
    for seat, person in enumerate(network.people.values()):
        hands, sheet = past_hands(person.profile), person.scene.sheet
        assert [(hand.match, hand.number) for hand in hands] == [(match.id, n) for n in range(3)]
        assert [hand.place for hand in hands] == [order.index(seat) for order in sheet.results]
        assert read_code(hands[-1].code) == match.hand.renumbered(seat)
        assert {hand.level for hand in hands} == {"friends"}
        assert [hand.outcome.won for hand in hands] == [None, None, seat in sheet.winners()]
        assert {hand.players for hand in hands} == {match.players[seat:] + match.players[:seat]}
    assert [m.points for m in network.host.room.members] == list(
        network.match.score_sheet.scores()[:3]
    )


def test_no_snapshot_holds_the_seed_or_a_card_of_another_until_the_hand_is_over(played):
    network, match = played, played.match
    timeline, looked_at = match.hand.timeline(), 0
    for id_, (shared, own) in [(to, parts) for to in "ab" for parts in network.boxes_for(to)]:
        assert match.seed not in shared + own
        snapshot, _text = read_snapshot(shared, own, id_)
        update = snapshot.update
        if update and len(update.sheet.results) == 2 and update.view.turn is not None:
            hand, looked_at = timeline[update.view.move_count][0], looked_at + 1
            view, held = hand.view(network.devices.index(id_)), {*sum(hand.hands, ())}
            assert held.isdisjoint(cards_in(json.loads(shared)))
            assert held & cards_in(json.loads(own)) == held & {*view.hand, *view.gave, *view.got}
            assert all(record.number < 2 for record in snapshot.finished)
    assert looked_at > 60


def cards_in(value):
    """Gather the cards of every text, in any field, that reads as cards."""
    if isinstance(value, dict | list):
        parts = value.values() if isinstance(value, dict) else value
        return {card for part in parts for card in cards_in(part)}
    try:
        return {*split_cards(str(value).replace("-", "").replace("!", ""))}
    except FormatError:
        return set()


def test_a_hand_is_sent_only_until_it_is_recorded(played):
    sent = [
        hand for parts in played.boxes_for("a") for hand in read_snapshot(*parts, "a")[0].finished
    ]
    assert [hand.number for hand in sent] == [0, 1, 2]


def test_the_length_of_a_guests_own_part_follows_from_what_all_can_see():
    lengths = {}
    for seconds in range(4):
        network = Network(*NAMES, "Di", terms=TERMS._replace(helps=True))
        network.people[HOST].profile.world.new_seed = lambda seconds=seconds: f"deal {seconds}"
        network.host.deal()
        network.play_to_the_result()
        for shared, own in network.boxes_for("a"):
            if (snapshot := read_snapshot(shared, own, "a")[0]).update and not snapshot.finished:
                seats = json.dumps(json.loads(own)["seats"])
                lengths.setdefault(snapshot.update.view.table.sizes[1], set()).add(len(seats))
    assert len(lengths) > 5
    assert {len(found) for found in lengths.values()} == {1}


def test_at_the_fastest_pace_the_host_sends_under_four_a_second_and_every_move_is_shown():
    network = dealt("Ana", "Béa", terms=with_seats(8), pace=SPEEDS["fast"])
    guest = network.people["a"]
    network.play_until(lambda: guest.scene.phase is Phase.HAND_OVER)
    times = [time for time, _shared, _boxes in network.published]
    assert min(later - earlier for earlier, later in pairwise(times)) >= GAP - 1e-6
    shown = {len(scene.view.table.moves) for _time, scene, events in guest.shown if events}
    assert shown == {*range(1, len(guest.scene.view.table.moves) + 1)}


def test_moves_that_come_in_one_message_are_shown_one_by_one():
    network = dealt("Ana", "Béa", terms=with_seats(8))
    guest = at_the_turn_of(network, "a")
    guest.move()
    network.clock.wait(0.015)
    guest.is_cut_off, before = True, len(guest.shown)
    network.clock.wait(0.5)
    guest.is_cut_off, moves = False, len(network.match.hand.moves)
    network.clock.wait(5)
    shown = [scene.view for _time, scene, events in guest.shown[before:] if events]
    timeline = network.match.hand.timeline()
    assert len(shown) > 3
    assert shown == [hand.view(1) for hand, _events in timeline[moves + 1 - len(shown) :]]


def test_a_guest_who_hears_nothing_makes_the_host_resend_ever_more_seldom():
    network = dealt()
    guest = at_the_turn_of(network, "a")
    guest.guest.receive = lambda _shared, _own: None
    network.host.lock(True)
    start = network.clock.time
    for _ in range(150):
        guest.guest.call()
        network.clock.wait(0.2)
    assert 3 < sum(time > start and bool(shared) for time, shared, _ in network.published) < 12


def test_a_host_cannot_put_a_rated_hand_in_a_guests_history(played):
    guest = played.people["a"].guest
    told = guest.told._replace(finished=(guest.visit.hand,))
    assert SNAPSHOT.read(SNAPSHOT.write(told)) == told
    rated = guest.visit.hand._replace(level="expert")
    with pytest.raises(FormatError):
        SNAPSHOT.read(SNAPSHOT.write(told._replace(finished=(rated,))))


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(2))
def test_a_bad_network_and_reloads_lose_no_move_that_was_shown(seed):
    network = dealt(seed=seed, pace=SPEEDS["fast"] if seed % 2 else Network().pace)
    network.drop, network.repeat, network.delay = 0.25, 0.3, 0.6
    while not network.all_at(Phase.MATCH_OVER)():
        until = network.clock.time + network.rng.uniform(1, 20)
        network.play_until(lambda until=until: network.clock.time > until)
        assert network.clock.time < 5000
        for person in network.people.values():
            if (scene := person.scene) and scene.number == len(network.match.sheet.results) + 1:
                assert (
                    network.match.hand.table.moves[: len(scene.view.table.moves)]
                    == scene.view.table.moves
                )
        victim = network.rng.choice([HOST, "a", "b", None, None])
        if victim:
            gone = network.people[victim].kill()
            network.clock.wait(network.rng.uniform(0, 12) * (victim == HOST))
            gone.come_back()
    agree(network)
    for person in network.people.values():
        hands = sorted((hand.match, hand.number) for hand in past_hands(person.profile))
        assert hands == [(network.match.id, number) for number in range(3)]


def test_reloads_at_every_result_record_each_hand_once():
    network = dealt()
    for phase in (Phase.HAND_OVER, Phase.HAND_OVER, Phase.MATCH_OVER):
        hands = len(network.match.score_sheet.results)
        while len(network.match.score_sheet.results) == hands:
            network.play_until(lambda until=network.clock.time: network.clock.time > until)
        for person in list(network.people.values()):
            person.reload()
        network.clock.wait(4)
        assert network.all_at(phase)()
    for person in network.people.values():
        assert len([key for key in person.storage if key.startswith("history/")]) == 3
        assert person.guest.visit.hand.id == past_hands(person.profile)[-1].id
    assert [m.points for m in network.host.room.members] == [
        *network.match.score_sheet.scores()[:3]
    ]


def test_every_message_played_again_later_changes_nothing():
    network = dealt()
    network.play_until(lambda: len(network.match.sheet.results) == 1)
    network.people["a"].guest.call(reaction="clap")
    network.clock.wait(2)
    before = (network.match, network.host.room, [p.scene for p in network.people.values()])
    for *_ends, deliver in network.rng.sample(network.carried, len(network.carried)):
        deliver()
    network.clock.wait(2)
    assert (network.match, network.host.room, [p.scene for p in network.people.values()]) == before


def test_a_guest_cannot_move_for_another_or_lay_what_it_does_not_hold():
    network = dealt()
    view, before = at_the_turn_of(network, "a").scene.view, network.match
    legal = view.legal_moves()[0]
    tries = [("b", 1, legal), ("b", 2, legal), ("a", 1, ["zz"]), ("a", 1, before.hand.hands[2][:1])]
    for serial, (id_, seat, cards) in enumerate([*tries, ("a", 1, legal)], 10**6):
        assert network.match == before
        network.host.receive(id_, submission(network, seat, cards, serial))
    assert network.match != before


def test_a_forced_pass_waits_for_the_guest_like_any_other():
    network = dealt()
    guest = network.people["a"]
    network.play_until(
        lambda: guest.scene.state is Phase.TURN and guest.scene.view.legal_moves() == (PASS,)
    )
    network.clock.wait(30)
    assert network.match.hand.turn == 1


def test_a_bot_stands_in_for_someone_away_until_they_are_back():
    network = dealt()
    away = at_the_turn_of(network, "a")
    away.kill()
    network.clock.wait(10)
    assert (network.people["b"].room.members_at("a")[0].away, network.match.hand.turn) == (True, 1)
    network.host.stand_in(away.player.id)
    network.play_until(lambda: len(network.match.sheet.results) == 1)
    back = Person(network, "a", "", away.storage)
    network.clock.wait(1)
    assert (back.scene.view.seat, back.room.members_at("a")[0].stood_in) == (1, False)
    assert len(past_hands(back.profile)) == 1


def test_whoever_is_not_let_in_is_told_why():
    network = Network(*(f"Guest {number}" for number in range(MOST_PEOPLE)))

    def knocks(id_):
        person = Person(network, id_, "Eve")
        network.clock.wait(1)
        assert not any(shared for shared, _own in network.boxes_for(id_))
        return person.guest.status

    assert knocks("y") is GuestStatus.FULL
    network.people["y"].kill()
    network.host.lock(True)
    network.host.remove(network.people["a"].player.id)
    assert knocks("z") is GuestStatus.LOCKED
    assert network.people["a"].guest.status is GuestStatus.REMOVED
    network.host.end()
    network.clock.wait(1)
    assert network.people["b"].guest.status is GuestStatus.ENDED
    assert "room/hosting" not in network.people[HOST].storage


def growing(*names):
    return Network(*names, room=empty_room(TERMS, grows=True))


def test_a_room_whose_seats_nobody_chose_grows_to_twelve_who_play_with_a_second_pack():
    network = growing(*"ABCDEFGH")
    eight = network.host.room
    assert (eight.terms.rules.packs, words.second_pack(eight.terms)) == (1, "")
    for id_ in "vwxyz":
        Person(network, id_, id_.upper())
        network.clock.wait(1)
    room = network.people["g"].room
    assert (room, network.devices) == (network.host.room, (HOST, *"abcdefgvwxy"))
    assert [member.device for member in room.waiting] == ["z"]
    assert "two packs" in words.news(eight, room)
    network.host.deal()
    assert [*map(len, network.match.hand.deal.hands)] == [9] * 12
    network.play_to_the_result()
    assert {person.scene.sheet.scores() for person in network.people.values()} == {
        network.match.score_sheet.scores()
    }
    assert sorted(network.scores.values()) == [*range(1, 13)]
    assert [len(past_hands(p.profile)) for p in network.people.values()] == [1] * 12 + [0]


def test_a_switch_that_could_not_matter_at_four_seats_holds_once_the_room_has_grown():
    chosen = TERMS.rules.with_changes({"jokers": 0, "deal": "even"})
    network = Network(*"ABCDE", room=empty_room(TERMS.under(chosen), grows=True))
    network.host.deal()
    assert [*map(len, network.match.hand.deal.hands)] == [10] * 5


def test_two_people_play_a_match_at_two_seats():
    network = dealt("Ana", "Béa", terms=with_seats(2))
    network.play_until(network.all_at(Phase.MATCH_OVER))
    assert sum(network.scores.values()) == 9


@pytest.mark.parametrize(
    ("act", "seats"),
    [
        (lambda host: host.set_terms(TERMS._replace(timer=15)), 5),
        (lambda host: host.set_terms(with_seats(3)), 3),
        (lambda host: host.deal(), 4),
    ],
)
def test_it_stops_growing_once_the_seats_are_chosen_or_dealt_to(act, seats):
    network = growing(*NAMES)
    act(network.host)
    network.people[HOST].reload()
    for id_ in "ef":
        last = Person(network, id_, id_.upper())
        network.clock.wait(1)
    assert len(last.room.seats) == seats


def test_of_two_hosts_on_one_storage_only_the_later_referees():
    network = dealt()
    view, first = at_the_turn_of(network, "a").scene.view, network.host
    message = submission(network, 1, view.legal_moves()[0])
    storage = network.people[HOST].storage
    Person(network, HOST, "Ana", storage)
    before, sent = dict(storage), len(network.carried)
    first.receive("a", message)
    assert (storage, len(network.carried)) == (before, sent)


def test_the_timer_moves_for_whoever_takes_too_long():
    network = dealt(terms=TERMS._replace(timer=15))
    moves = len(network.match.hand.moves)
    network.clock.wait(13)
    assert len(network.match.hand.moves) == moves
    network.clock.wait(3)
    assert len(network.match.hand.moves) > moves


@pytest.mark.parametrize("timer", [0, 15])
def test_every_history_says_which_moves_the_timer_or_a_stand_in_chose(timer):
    network = dealt(terms=TERMS._replace(timer=timer))
    idle = network.people["a"]
    idle.move = lambda: None
    if not timer:
        network.host.stand_in(idle.player.id)
    network.play_until(lambda: len(network.match.hand.moves) > 12)
    network.people[HOST].reload()
    network.play_to_the_result()
    positions = [hand for hand, _events in network.match.hand.timeline()]
    unchosen = {len(hand.moves) for hand in positions if hand.view(1).has_choice}
    assert len(unchosen) > 2
    for person in network.people.values():
        assert [hand.automatic for hand in past_hands(person.profile)] == [unchosen]


@pytest.mark.parametrize(("kind", "stood_in"), [("submit", False), ("submit_for", True)])
def test_only_a_move_that_was_chosen_takes_the_seat_back_from_a_stand_in(kind, stood_in):
    network = dealt(pace=SPEEDS["slow"])
    person = at_the_turn_of(network, "a")
    update, at = person.guest.told.update, len(network.match.hand.moves)
    assert update.view.has_choice
    network.host.stand_in(person.player.id)
    person.guest.ask(GuestRequest.of(kind, 1, update.number, PASS))
    network.clock.wait(0.35)
    assert (network.match.hand.moves[at], at in network.match.automatic) == (PASS, stood_in)
    assert network.host.room.member(person.player.id).stood_in == stood_in


@pytest.mark.parametrize("helps", [False, True])
def test_undo_is_for_its_maker_and_only_if_the_host_allows_it(helps):
    network = dealt("Ana", "Béa", "Cy", "Di", terms=TERMS._replace(helps=helps))
    start = network.match.hand
    leader = list(network.people.values())[start.turn]
    assert leader.scene.can_hint == helps
    leader.move()
    network.clock.wait(1)
    assert [p for p in network.people.values() if p.scene.can_undo] == [leader] * helps
    for person in network.people.values():
        person.guest.requests.undo(person.scene.view.seat, person.guest.told.update.number)
        network.clock.wait(1)
    assert (network.match.hand == start) == helps


def test_a_rematch_begins_when_all_agree_and_the_evenings_score_runs_on():
    network = dealt()
    network.play_until(network.all_at(Phase.MATCH_OVER))
    first = network.match.score_sheet.scores()
    for person in network.people.values():
        assert network.match.hand.turn is None
        person.guest_table.table.next_hand()
        network.clock.wait(1)
    network.play_until(network.all_at(Phase.MATCH_OVER))
    totals = [a + b for a, b in zip(first, network.match.score_sheet.scores(), strict=True)]
    assert [member.points for member in network.host.room.members] == totals[:3]


def test_seats_are_swapped_and_whoever_loses_one_waits_for_another():
    network = Network(*NAMES, "Di")
    network.host.swap_seats(0, 2)
    network.host.set_terms(with_seats(3))
    assert [member.name for member in network.host.room.waiting] == ["Di"]
    network.host.set_terms(with_seats(6))
    network.clock.wait(1)
    assert network.people["c"].room == network.host.room
    assert network.devices == ("b", "a", HOST, "c", None, None)


def test_the_longest_name_fits_a_message_also_when_two_people_give_it():
    name = room_name("👩🏽\u200d❤\ufe0f\u200d💋\u200d👨🏿" * 20)
    network = Network(name, name)
    assert len({member.name for member in network.people["a"].room.members}) == 2
    assert max(len(text.encode()) for id_, _, text, _ in network.carried if id_ == "a") < 900


def test_undo_does_not_tell_a_forced_pass_from_a_chosen_one():
    for second in ("45", "4A"):
        hand, players = position(f"39 {second} 6K 78"), tuple(map(friend, "ABCD"))
        sheet, heard = ScoreSheet(hand.deal.rules), []
        state = MatchState("seed", players, sheet, hand, sharing=Sharing(helps=True))
        referee = Referee(state, ROOM, lambda _state: True)
        referee.start([heard.append] * 4)
        referee.submit(0, 0, Lay(hand.hands[0][1:]))
        referee.submit(1, 1, PASS)
        assert [update.can_undo for update in heard[-4:]] == [False, True, False, False]


def test_a_guest_whose_place_cannot_be_saved_records_no_hand_twice():
    network = dealt()
    stale = network.people["a"].storage[AS_GUEST]
    network.play_until(lambda: len(network.match.sheet.results) == 1)
    network.people["a"].storage[AS_GUEST] = stale
    back = network.people["a"].reload()
    network.clock.wait(2)
    assert (back.scene.number, len(past_hands(back.profile))) == (2, 1)


def test_a_guest_at_another_screen_or_on_another_version_is_away():
    network = dealt()
    network.people["a"].guest.be_present(False)
    network.people["b"].kill()
    for _ in range(10):
        network.host.receive("b", '{"version": 2}')
        network.clock.wait(1)
    assert [member.away for member in network.host.room.members] == [False, True, True]


def test_a_late_message_does_not_bring_a_leaver_back():
    network = dealt()
    messages = [
        deliver for id_, _, text, deliver in network.carried if id_ == "a" and "serial" in text
    ]
    network.people["a"].guest.leave()
    network.clock.wait(12)
    for deliver in messages:
        deliver()
    assert network.host.room.members_at("a") == []


def test_a_hint_whose_message_is_lost_still_marks_the_hand():
    network = dealt(terms=TERMS._replace(helps=True))
    guest = at_the_turn_of(network, "a")
    moves, network.drop = len(network.match.hand.moves), 1
    guest.guest_table.table.hint()
    guest.move()
    guest.guest_table.table.pass_()
    network.drop = 0
    network.clock.wait(2)
    assert network.match.is_assisted
    assert network.match.hand.moves[moves][0] == guest.scene.view.table.moves[moves].cards[0]


def test_a_slow_guest_of_a_fast_host_sees_their_turn_before_their_time_begins_to_run():
    network = Network(
        "Ana",
        "Béa",
        terms=with_seats(6)._replace(timer=60),
        pace=SPEEDS["fast"],
    )
    (slow := network.people["a"]).pace = SPEEDS["slow"]
    network.host.deal()
    for _ in range(12):
        network.play_until(lambda: network.match.hand.turn != 1)
        network.play_until(lambda: network.match.hand.turn == 1)
        grace = network.host._hosted.timer.left - 60
        network.clock.wait(grace + 1)
        assert grace <= LONGEST_GRACE
        assert slow.scene.view == network.match.hand.view(1)
