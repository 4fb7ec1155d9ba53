import pytest

from game.features.coach.course import Practice
from game.features.profile.figures import HandFilter, mean_points, place_shares, trend
from game.formats.hand_code import read_code
from game.match.players import against
from game.storage.archive import row_of
from game.storage.notices import NoticeKind
from game.storage.place_log import PlaceLog, category_key
from game.table.scene import Phase
from tests.fakes import Tab, past_hands

PLAYED = Tab().sit().play_to(Phase.HAND_OVER)
[RECORD] = past_hands(PLAYED.profile)


def hands(*places, **fields):
    return [
        RECORD._replace(number=n, time=n, place=place, **fields) for n, place in enumerate(places)
    ]


def test_a_finished_hand_is_recorded_once_even_across_a_reload():
    again = Tab(PLAYED.storage).sit()
    assert past_hands(again.profile) == [RECORD]
    assert read_code(RECORD.code) == PLAYED.game.state.hand
    assert (RECORD.level, RECORD.place) == ("casual", PLAYED.scene.titles[0])


def test_a_hand_that_finds_no_room_is_reported_and_stored_with_the_next():
    tab, (first, second) = Tab(), hands(0, 1)
    tab.storage.room = 0
    tab.profile.history.add(first)
    assert [notice.topic for notice in tab.notices] == [NoticeKind.CANNOT_SAVE]
    tab.storage.room = 10_000
    tab.profile.history.add(second)
    assert past_hands(Tab(tab.storage).profile) == [first, second]


def test_practice_from_any_seat_leaves_the_match_and_the_history_alone():
    tab = Tab().sit()
    tab.game.stop()
    before, midway = dict(tab.storage), PLAYED.game.state.hand.timeline()[9][0]
    tab.sit(at=Practice(midway, against(("casual",) * 3, seat=2)))
    assert (tab.scene.view, tab.game.state.hand.deal) == (midway.view(2), midway.deal)
    tab.play_to(Phase.HAND_OVER)
    assert tab.storage == before


def test_few_hands_are_shown_as_unsure_even_if_all_were_won():
    few, many = mean_points("000", 4), mean_points("0123" * 100, 4)
    assert few == pytest.approx((4, 3.105, 4), abs=0.001)
    assert many == pytest.approx((2.5, 2.39, 2.61), abs=0.001)
    assert place_shares("000", 4)[0] == pytest.approx((1, 0.438, 1), abs=0.001)


def test_the_trend_uses_every_hand_and_filters_keep_assisted_ones_apart():
    runs = trend("3" * 5 + "0" * 6, 4)
    assert [(end, estimate.value) for end, estimate in runs] == [(5, 1), (11, 4)]
    past = hands(0) + hands(1, assisted=True) + hands(2, level="expert") + hands(3, level="friends")
    log = PlaceLog()
    log.add(map(row_of, past))
    assert log.places(HandFilter().takes) == "02"
    assert log.places(HandFilter(assisted=True).takes) == "1"
    assert log.places(HandFilter(level="expert", rules="classic").takes) == "2"
    assert log.places(HandFilter(rules="culo").takes) == ""
    assert log.places(HandFilter(players=5).takes) == ""
    casual, expert = category_key(past[0]), category_key(past[2])
    assert log.latest(HandFilter().takes, 1) == {expert: 1}
    assert log.latest(HandFilter().takes, 9) == {casual: 1, expert: 1}
