"""People who watch, wait, share a device, leave, come back, or do not play."""

from dataclasses import replace

import pytest

from game.features.history.match_log import match_log
from game.features.history.past_hand import PastHand
from game.features.history.past_match import read_match
from game.features.profile.record import count_record
from game.features.room import spoken_code, words
from game.features.room.messages import GuestStatus
from game.features.room.news import RoomNews
from game.features.room.seating import left_out, with_seats_for_all
from game.formats.settings import Settings
from game.i18n.names import Names
from game.rules.match import Length
from game.rules.view import ONLOOKER
from game.table.prompts import prompt
from game.table.scene import Phase
from game.tasks import finish
from tests.fakes import World, past_hands
from tests.features.room.network import HOST, LONG, NAMES, Network, Person, dealt, with_seats


def arrive(network, id_, name, **options):
    person = Person(network, id_, name, **options)
    network.clock.wait(4)
    return person


def after_a_hand(*names, terms=LONG):
    network = dealt(*names, terms=terms)
    network.play_to_the_result()
    return network


def deal(network):
    network.host.deal()
    network.clock.wait(1)


def seats(count, **changes):
    return LONG._replace(rules=replace(LONG.rules, players=count), **changes)


def test_a_watcher_sees_the_table_and_no_hand_and_may_ask_for_a_seat():
    network = dealt(terms=LONG)
    watcher = arrive(network, "w", "Tele", watches=True)
    network.play_until(lambda: watcher.scene.number == 2)
    assert watcher.guest.told.update.view.seat == ONLOOKER
    assert {(scene.here, scene.view.hand) for _time, scene, _events in watcher.shown} == {((), ())}
    assert not any("seats" in own or "finished" in own for _shared, own in network.boxes_for("w"))
    assert ("w" in network.host.room.heirs, past_hands(watcher.profile)) == (False, [])
    watcher.ask("sit", name="Di")
    network.play_until(lambda: watcher.scene.here)
    assert (watcher.scene.number, watcher.player.name, watcher.scene.here) == (3, "Di", (3,))


def test_a_latecomer_watches_and_then_has_a_bots_seat_and_score():
    network = after_a_hand()
    bots_score, late = network.match.score_sheet.scores()[3], arrive(network, "c", "Ana")
    assert (late.scene.here, late.player.name) == ((), "Ana 2")
    deal(network)
    assert (late.scene.here, network.scores["Ana 2"]) == ((3,), bots_score)


def test_two_people_on_one_phone_are_covered_between_them_and_record_each_hand_once():
    network = Network("Ana", "Béa")
    phone = network.people["a"]
    for _repeat in range(2):
        phone.ask("add_person", name="Abuela")
    deal(network)
    network.play_until(network.all_at(Phase.MATCH_OVER))
    assert (network.devices.count("a"), len(past_hands(phone.profile))) == (2, 3)
    hands = [(scene.view.seat, scene.phase) for _time, scene, _events in phone.shown]
    shown = [(seat, phase) for seat, phase in hands if phase in (Phase.TURN, Phase.COVERED)]
    assert {seat for seat, phase in shown if phase is Phase.TURN} == {*phone.scene.here}
    assert not any(scene.view.hand for _, scene, _ in phone.shown if scene.phase is Phase.COVERED)
    assert Phase.COVERED in {phase for _seat, phase in shown}


def test_a_shared_phone_records_its_owners_hand_wherever_they_sit_and_never_the_others():
    network = Network("Ana", "Béa", terms=LONG)
    phone = network.people["a"]
    phone.ask("add_person", name="Abuela")
    network.host.swap_seats(*phone.room.seats_at("a"))
    deal(network)
    room = phone.room
    assert [room.seats[seat].name for seat in room.seats_at("a")] == ["Abuela", "Béa"]
    assert [words.sharing(room, m) for m in room.members] == ["", "", "Shares a device with Béa"]
    phone.ask("watch")
    network.play_to_the_result()
    place = network.match.hand.table.finished.index(room.seat_of(phone.player.id))
    network.play_to_the_result()
    assert phone.guest.visit.hand.players[0].name == "Abuela"
    [hand] = past_hands(phone.profile)
    assert (hand.players[0].name, hand.place) == ("Béa", place)
    assert PastHand.of_record(hand).reader == 0


def test_however_long_someone_is_away_the_hand_that_they_played_in_waits_for_them():
    network = dealt(terms=LONG)
    away = network.people["a"].kill()
    network.host.stand_in(away.player.id)
    for _hand in range(6):
        network.play_to_the_result()
    back = away.come_back()
    network.clock.wait(3)
    assert sorted(hand.number for hand in past_hands(back.profile)) == [0, 3, 4, 5]


def test_those_who_wait_are_told_of_the_exchange_and_why_their_cards_are_hidden():
    network = Network("Ana", "Béa", "Cy", terms=LONG)
    network.people["a"].ask("add_person", name="Abuela")
    deal(network)
    network.play_until(lambda: network.match.number == 1 and not network.match.hand.gift)
    said = {
        id_: {
            prompt(scene, Names(Settings(), scene.match.players)).text
            for _, scene, _ in person.shown
        }
        for id_, person in network.people.items()
    }
    assert all(any(text.startswith("The exchange: waiting") for text in said[id_]) for id_ in said)
    assert [id_ for id_ in said if any("stay hidden" in text for text in said[id_])] == ["a"]


@pytest.mark.parametrize(("before", "after"), [(2, 4), (8, 10), (11, 12)])
def test_latecomers_to_a_full_table_are_announced_and_can_be_given_seats(before, after):
    network = dealt(*"ABCDEFGHIJK"[:before], terms=with_seats(before))
    full = network.host.room
    assert "Bots" not in words.terms_lines(full)[1]
    for id_ in "xy":
        arrive(network, id_, id_.upper())
    assert words.news(full, network.host.room) == "X and Y have arrived."
    network.host.set_terms(with_seats_for_all(network.host.room))
    room = network.host.room
    assert (room.next_terms.rules.players, len(left_out(room))) == (after, before + 2 - after)
    sheet = network.match.sheet.after(tuple(range(before)))
    assert (words.new_seats(full, sheet), words.new_seats(room, sheet)) == (
        "",
        f"The table changes to {after} seats, so the next hand has no exchange.",
    )


def test_nobody_asks_anything_for_someone_at_another_device():
    network = Network(*NAMES)
    before = network.host.room
    for kind in ("watch", "drop_person", "sit", "resume"):
        network.people["a"].ask(kind, network.people["b"].player.id)
    assert network.host.room == before


@pytest.mark.parametrize(
    "terms",
    [seats(6), seats(3), LONG._replace(length=Length("points", 100)), seats(4, level="beginner")],
)
def test_new_terms_wait_for_the_deal_and_keep_everyones_score(terms):
    network = after_a_hand()
    deal(network)
    network.host.set_terms(terms)
    assert network.host.room.terms == LONG
    network.play_to_the_result()
    before, match = network.scores, network.match.id
    deal(network)
    assert (network.scores, network.match.id, network.match.number) == (before, match, 2)
    assert network.match.sheet.rules == terms.rules
    assert {person.scene.sheet for person in network.people.values()} == {network.match.sheet}


def test_a_length_that_is_already_reached_leaves_one_hand():
    network = after_a_hand()
    network.host.set_terms(LONG._replace(length=Length("hands", 1)))
    deal(network)
    assert not network.match.is_over
    network.play_to_the_result()
    assert network.all_at(Phase.MATCH_OVER)()


def test_the_host_ends_a_match_between_hands_and_its_score_stands():
    network = after_a_hand("Ana", "Béa", "Cy", "Di")
    before = network.scores
    network.host.end_match()
    network.clock.wait(1)
    assert (network.all_at(Phase.MATCH_OVER)(), network.scores) == (True, before)
    members = network.host.room.members
    assert {m.name: (m.points, m.wins) for m in members} == {
        name: (score, score == 4) for name, score in before.items()
    }


def test_last_place_gives_up_its_seat_in_turn_and_keeps_its_points():
    network = dealt("Ana", "Béa", "Cy", "Di", "Eve", terms=seats(3, rotates=True))
    line = ["Di", "Eve"]
    for _hand in range(4):
        network.play_to_the_result()
        last = network.host.room.seats[network.match.hand.table.finished[-1]].name
        deal(network)
        line = [*line[1:], last]
        assert [member.name for member in network.host.room.waiting] == line
        points = {member.name: member.points for member in network.host.room.members}
        assert network.scores.items() <= points.items()


def test_a_leaver_keeps_their_name_on_the_result_and_nobody_gets_their_score():
    network = after_a_hand("Ana", "Béa", "Cy", "Di")
    deal(network)
    host = network.people[HOST]
    table = host.guest_table.table
    network.people["b"].leave()
    assert host.guest_table.table is table
    network.play_to_the_result()
    assert host.scene.match.players[2].name == "Cy"
    arrive(network, "e", "Eve")
    deal(network)
    assert (network.devices[2], network.scores["Eve"]) == ("e", 0)


@pytest.mark.parametrize("goes", [Person.leave, Person.kill])
def test_someone_back_in_another_browser_has_seat_and_score_at_the_hosts_tap(goes):
    network = after_a_hand()
    before = network.scores
    goes(network.people["a"])
    network.host.lock(True)
    back = arrive(network, "z", "béa")
    network.clock.wait(8)
    assert (back.guest.status, back.guest.told) == (GuestStatus.CLAIMING, None)
    deal(network)
    assert "z" not in network.devices
    network.host.give_seat("z")
    network.play_until(lambda: back.scene and back.scene.here)
    assert back.player.name == "Béa"
    network.play_to_the_result()
    assert network.scores["Béa"] == back.member.points > before["Béa"]


def test_the_old_browser_is_told_and_a_declined_namesake_starts_with_nothing():
    network = after_a_hand("Ana", "Béa", "Cy", "Di")
    old = [network.people[id_].kill() for id_ in "ab"]
    network.clock.wait(10)
    arrive(network, "y", "Béa")
    other = arrive(network, "z", "Cy")
    network.host.give_seat("y")
    network.host.decline("z")
    back = [person.come_back() for person in old]
    network.clock.wait(4)
    assert [person.guest.status for person in back] == [GuestStatus.REPLACED, GuestStatus.IN]
    assert (other.player.name, other.member.points, other.scene.here) == ("Cy 2", 0, ())


def test_a_bot_plays_for_someone_idle_until_they_take_their_seat_again():
    network = dealt(terms=LONG)
    idle = network.people["a"]
    idle.move = lambda: None
    network.host.stand_in(idle.player.id)
    network.play_until(lambda: network.match.number == 1)
    idle.ask("resume")
    network.play_for(30)
    assert (network.match.hand.turn, idle.member.stood_in) == (1, False)


def test_anyone_can_nudge_but_not_without_a_pause():
    network = dealt()
    target = network.people[HOST]
    for id_ in "abab":
        network.people[id_].ask("nudge", target.player.id)
    assert target.member.nudges == 1
    network.clock.wait(3)
    network.people["a"].ask("nudge", target.player.id)
    assert target.member.nudges == 2


def test_the_timer_is_set_in_mid_hand_outlasts_reloads_and_pauses_with_no_relay():
    network = dealt("Ana", "Béa", "Cy", "Di", terms=LONG)
    network.host.set_terms(LONG._replace(timer=60))
    network.clock.wait(20.5)
    for id_ in (HOST, "a"):
        network.people[id_].reload()
    network.clock.wait(3)
    guest = network.people["a"].guest
    left = guest.told_at + guest.told.seconds_left - network.clock.time
    assert left == pytest.approx(60 - 23.5, abs=2)
    network.people[HOST].link(False)
    network.clock.wait(100)
    network.people[HOST].link(True)
    network.clock.wait(left - 3)
    assert network.match.hand.moves == ()
    network.clock.wait(6)
    assert len(network.match.hand.moves) == 1


def test_an_endless_room_does_not_outgrow_its_messages():
    network = after_a_hand(terms=LONG._replace(length=Length("endless")))
    match = network.match
    old = replace(match.sheet, results=match.score_sheet.results * 5000)
    network.host._hosted.state = network.host.state._replace(match=replace(match, sheet=old))
    deal(network)
    guest = network.people["a"]
    assert (guest.scene.number, guest.scene.view.titles) == (5002, match.score_sheet.next_titles())
    assert len(network.published[-1][1]) < 2000


def test_the_spoken_code_is_renewed_expires_and_is_withheld_from_a_locked_room():
    network = Network("Ana")
    host, first = network.people[HOST], network.host.room.code
    assert host.reload().participant.host.room.code == first
    channel = network.people[HOST].channel
    for expected in (True, False):
        network.clock.wait(spoken_code.LIFETIME + 1)
        assert (channel.codes[0] == network.host.room.code != first, first in channel.codes) == (
            True,
            expected,
        )
    network.host.lock(True)
    network.clock.wait(1)
    assert (channel.codes, network.people[HOST].room.code) == ([], "")


def test_a_code_is_read_as_people_type_it_and_any_one_wrong_digit_is_noticed():
    code = spoken_code.new_code(World())
    assert spoken_code.is_sound(spoken_code.digits_in(f" {spoken_code.in_groups(code)}.\n"))
    slips = {code[:at] + digit + code[at + 1 :] for at in range(15) for digit in "0123456789"}
    assert [slip for slip in slips if spoken_code.is_sound(slip)] == [code]


def test_a_shared_phone_comes_back_whole_even_by_way_of_watching():
    network = Network("Ana", "Béa", terms=LONG)
    network.people["a"].ask("add_person", name="Abuela")
    deal(network)
    network.people["a"].kill()
    network.clock.wait(10)
    back = arrive(network, "z", "Béa", watches=True)
    network.host.give_seat("z")
    network.clock.wait(4)
    assert (back.scene.here, "a" in network.devices) == ((1, 2), False)


def test_a_name_that_another_device_has_is_added_once_however_often_it_is_sent():
    network = Network("Ana", "Béa")
    for id_ in (HOST, "a", "a", "a"):
        network.people[id_].ask("add_person", name="Abuela")
    assert [m.name for m in network.host.room.members] == ["Ana", "Béa", "Abuela", "Abuela 2"]


def test_a_bot_plays_for_a_host_who_does_not_answer_a_nudge():
    network = dealt(terms=LONG)
    host = network.people[HOST]
    host.move = lambda: None
    network.play_until(lambda: network.match.hand.turn == 0)
    network.people["a"].ask("nudge", host.player.id)
    network.clock.wait(15)
    assert not host.member.stood_in
    network.play_until(lambda: network.match.number == 1)


def test_an_endless_spell_keeps_the_score_for_later():
    network = after_a_hand()
    before = network.scores
    network.host.set_terms(LONG._replace(length=Length("endless")))
    deal(network)
    network.host.set_terms(LONG)
    network.play_to_the_result()
    deal(network)
    assert (network.scores, network.match.number) == (before, 2)


def test_a_latecomer_has_the_bots_score_also_when_a_seat_is_added_for_another():
    network = after_a_hand()
    bots_score = network.match.score_sheet.scores()[3]
    for id_, name in (("y", "Eve"), ("z", "Flo")):
        arrive(network, id_, name)
    network.host.set_terms(seats(5))
    deal(network)
    assert (network.scores["Eve"], network.scores["Flo"]) == (0, bots_score)


def test_a_latecomer_has_the_bots_score_also_when_its_seat_changes_number():
    network = after_a_hand()
    bots_score = network.match.score_sheet.scores()[3]
    network.people["a"].leave()
    arrive(network, "y", "Eve")
    network.host.set_terms(seats(3))
    deal(network)
    assert (network.devices, network.scores["Eve"]) == ((HOST, "b", "y"), bots_score)


def test_whoever_takes_last_places_seat_starts_from_last_place_and_all_are_told():
    network = after_a_hand("Ana", "Béa", "Cy", "Di", terms=seats(3, rotates=True))
    said = words.rotation(network.host.room, network.match.score_sheet)
    deal(network)
    [out], seat = network.host.room.waiting, network.devices.index("c")
    assert said == f"{out.name} makes way for Di, who starts from last place: Vagabond."
    assert network.match.hand.deal.titles[seat] == 2


def test_a_phones_owner_stays_its_owner_at_the_back_of_the_line_and_is_told_who_waits():
    network = Network("Ana", "Béa", terms=seats(2))
    host = network.people[HOST]
    for kind in ("add_person", "watch", "sit"):
        host.ask(kind, name="Abuela" * (kind == "add_person"))
    room = host.room
    assert (room.host_name, room.members[-1].name) == ("Ana", "Ana")
    assert words.waits(room, room.members_at(HOST)) == "Ana is waiting for a seat."


def test_those_who_leave_together_are_named_together():
    network = dealt()
    network.people["a"].ask("add_person", name="Abuela")
    before = network.host.room
    network.people["a"].leave()
    assert words.news(before, network.host.room) == "Béa and Abuela have left."


def test_a_nudges_line_goes_once_it_is_answered():
    network = dealt("Ana", "Béa", "Cy", "Di")
    slow = network.people[network.devices[network.match.hand.turn]]
    news = RoomNews(slow.guest, network.clock, lambda: None)
    news.follow(slow.room)
    network.people["a"].ask("nudge", slow.player.id)
    assert (news.follow(slow.room), "waiting for you" in news.line) == (True, True)
    slow.move()
    assert news.line == ""


def test_friends_see_an_outfit_at_once_in_the_lobby_and_in_a_match_from_the_result_on():
    network = Network(*NAMES, terms=LONG)
    wearer, friend = network.people["a"], network.people["b"]
    wearer.profile.change(outfit="scarf")
    network.clock.wait(4)
    deal(network)
    wearer.profile.change(outfit="medal")
    network.clock.wait(4)
    assert [player.outfit for player in friend.scene.match.players] == ["", "scarf", "", ""]
    network.play_to_the_result()
    assert friend.scene.match.players[1].outfit == "medal"


def test_a_namesake_at_a_locked_room_is_told_so_for_good():
    network = Network(*NAMES)
    network.host.lock(True)
    other = arrive(network, "z", "Béa")
    for _ in range(30):
        network.clock.wait(0.4)
        assert other.guest.status is GuestStatus.LOCKED


def in_my_games(person):
    archive = finish(person.profile.history.open())
    [ids] = finish(match_log(archive)).latest(9)
    return finish(read_match(archive, ids))


def test_past_games_give_everyone_the_rooms_score_with_a_latecomers_from_the_bot():
    network = after_a_hand()
    arrive(network, "y", "Eve")
    deal(network)
    network.play_to_the_result()
    network.clock.wait(1)
    for person in network.people.values():
        rows = in_my_games(person).standings(Settings())
        assert {row.who.name: row.score for row in rows} == network.scores


def test_a_match_that_the_host_ends_early_is_finished_in_past_games_and_the_record():
    network = after_a_hand("Ana", "Béa", "Cy", "Di")
    assert not any(in_my_games(person).is_over for person in network.people.values())
    network.host.end_match()
    network.clock.wait(1)
    for person in network.people.values():
        match, profile = in_my_games(person), person.profile
        record = finish(count_record(profile, finish(profile.history.open())))
        assert (match.is_over, record.hands, record.matches) == (True, 1, 1)
        assert record.wins == (network.scores[person.player.name] == 4)
