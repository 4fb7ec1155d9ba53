import json
from datetime import UTC, date, datetime
from itertools import groupby

import pytest

from game.features.daily.results import daily_match
from game.features.history.match_log import match_log
from game.features.history.past_match import PastMatch, read_match
from game.formats.hand_record import HAND, HANDS, record_of
from game.formats.match import DERIVED
from game.formats.settings import Settings
from game.match.info import OWN
from game.match.players import FRIENDS, Player, against
from game.match.state import MatchState
from game.match.unattended import play_hand
from game.rules.match import Length, ScoreSheet
from game.rules.options import CLASSIC
from game.table.scene import Phase
from game.tasks import finish
from tests.fakes import Storage, Tab, everything, imported
from tools.past import as_first_released, hands

SETTINGS, DAY = Settings(), date(2026, 6, 15)
NOON = int(datetime(2026, 6, 15, 12, tzinfo=UTC).timestamp())
pytestmark = pytest.mark.slow


def holding(records):
    return Tab(Storage({"history/1": HANDS.write(tuple(records))}))


def listed(tab, count=1000):
    archive = finish(tab.profile.history.open())
    log = finish(match_log(archive))
    return len(log), [finish(read_match(archive, ids)) for ids in log.latest(count)]


def by_match(records):
    return [[*some] for _id, some in groupby(records, lambda hand: hand.match)][::-1]


def played(rules, length, id_="m"):
    """Give the records of a whole match, and its score sheet."""
    players, sheet = against(["beginner"] * (rules.players - 1)), ScoreSheet(rules, length)
    state, records = MatchState.begin("past", players, sheet, id=id_), []
    while not state.is_over:
        state = finish(play_hand(state.next_hand() if records else state, "beginner"))
        records.append(record_of(state.info(OWN), state.sheet, state.hand, 0, len(records), False))
    return records, state.score_sheet


@pytest.mark.parametrize("seats", [2, 4, 12])
def test_a_past_match_has_the_final_score_of_its_table(seats):
    records, sheet = played(CLASSIC.for_players(seats).effective, Length("hands", 2))
    _count, [match] = listed(holding(records))
    rows = match.standings(SETTINGS)
    scores = {player.face: sheet.scores()[at] for at, player in enumerate(records[0].players)}
    assert {row.who.face: row.score for row in rows} == scores
    assert [row.score for row in rows] == sorted(sheet.scores(), reverse=True)
    assert [row.who.name for row in rows if row.who.is_own] == ["You"]
    assert (match.is_over, match.is_whole) == (True, True)


def test_matches_played_by_turns_stay_apart_and_the_last_played_comes_first():
    tab = Tab()
    own = tab.sit().play_to(Phase.HAND_OVER).game.state.id
    assert listed(tab)[0] == 1
    daily = tab.sit_daily().play_to(Phase.HAND_OVER).game.state.id
    tab.sit().play_to(Phase.HAND_OVER)
    count, matches = listed(tab)
    assert [(m.last.match, len(m.hands), m.is_over) for m in matches] == [
        (own, 2, False),
        (daily, 1, False),
    ]
    assert count == 2


def test_an_import_of_earlier_hands_is_counted_once():
    records = hands(40)
    tab = holding(records[15:])
    listed(tab)
    assert imported(tab.profile, everything(holding(records[:25]).profile))
    assert [[*match.hands] for match in listed(tab)[1]] == by_match(records)


def test_the_hands_of_the_first_release_are_joined_into_their_matches():
    records = hands(40)
    count, matches = listed(Tab(Storage(as_first_released(records))))
    expected = [PastMatch(tuple(some)) for some in by_match(records)]
    assert count == len(expected) > 3
    for match, known in zip(matches, expected, strict=True):
        assert [(h.code, h.order) for h in match.hands] == [(h.code, h.order) for h in known.hands]
        assert (match.is_over, match.standings(SETTINGS)) == (
            known.is_over,
            known.standings(SETTINGS),
        )


def test_old_hands_on_either_side_of_one_without_titles_are_one_match():
    records, _sheet = played(CLASSIC.with_changes({"exchange_limit": 1}), Length("hands", 5))
    count, [match] = listed(Tab(Storage(as_first_released(records))))
    assert (count, len(match.hands)) == (1, 5)


def as_second_released(records):
    """Give the hands as 7912437 stored them, one a minute. It marked no daily deal's end."""

    def line(at, hand):
        others = [[player.level, player.face] for player in hand.players[1:]]
        facts = {"order": "".join(map(str, hand.order)), "others": others}
        if hand.outcome.won is not None and hand.level != "strong":
            facts["won"] = hand.outcome.won
        return f"{NOON + 60 * at} {hand.place} 0 {hand.level} {hand.code} {json.dumps(facts)}"

    lines = [line(at, hand) for at, hand in enumerate(records)]
    return {"history/1": json.dumps({"version": 3, "hands": lines})}


def daily_hands(day):
    state, records = daily_match(day), []
    while not state.is_over:
        state = finish(play_hand(state.next_hand() if records else state, "casual"))
        records.append(record_of(state.info(OWN), state.sheet, state.hand, 0, 0, False))
    return records


def scores(match):
    return [line[-1] for _who, line in match.running_scores(SETTINGS)]


@pytest.mark.parametrize("stored", [as_first_released, as_second_released])
def test_an_old_daily_deal_is_a_finished_one_of_its_day(stored):
    records = [hand._replace(time=NOON + at) for at, hand in enumerate(daily_hands(DAY))]
    _count, [match] = listed(Tab(Storage(stored(records))))
    assert (match.last.kind, match.last.match) == ("daily", daily_match(DAY).id)
    assert (match.is_over, match.last.outcome.won) == (True, records[-1].outcome.won)


def test_an_old_match_stays_one_however_many_were_left_unfinished_meanwhile():
    records, sheet = played(CLASSIC, Length("hands", 3))
    between = [played(CLASSIC.for_players(n), Length("hands", 2))[0][0] for n in (3, 5, 6, 7, 8)]
    count, [match, *_] = listed(
        Tab(Storage(as_second_released([records[0], *between, *records[1:]])))
    )
    assert (count, scores(match), match.is_over) == (6, [*sheet.scores()], True)


def test_an_old_match_that_was_left_past_30_points_has_no_winner():
    records, _sheet = played(CLASSIC, Length("points", 30))
    left = [*records[:-1], records[-1]._replace(outcome=records[0].outcome)]
    _count, [match] = listed(Tab(Storage(as_second_released(left))))
    assert (match.is_over, match.is_end_known) == (False, True)


def test_a_short_match_of_the_first_release_is_not_called_unfinished():
    _count, [match] = listed(
        Tab(Storage(as_first_released(played(CLASSIC, Length("hands", 2))[0])))
    )
    assert (match.is_over, match.is_end_known) == (False, False)


@pytest.mark.parametrize("stored", [as_first_released, as_second_released, lambda _hands: {}])
def test_a_match_that_goes_on_after_an_update_ends_with_the_score_of_its_table(stored):
    records, sheet = played(CLASSIC, Length("hands", 4), id_=f"{DERIVED}m")
    later = tuple(hand._replace(time=2 * NOON + hand.number) for hand in records[2:])
    before = stored(records[:2])
    count, [match] = listed(Tab(Storage(before | {"history/new": HANDS.write(later)})))
    assert (count, scores(match), match.is_over) == (1, [*sheet.scores()], True)
    assert match.is_whole == bool(before)


def test_in_a_room_points_follow_the_person_and_a_late_arrival_is_told_so():
    first, second, third = (hand._replace(level=FRIENDS, order=(1, 0, 2, 3)) for hand in hands(3))
    me, fox, owl, bear = first.players
    ana = Player("a", "Ana", fox.face)
    moved = (
        second._replace(players=(me, ana, owl, bear)),
        third._replace(players=(me, owl, ana, bear)),
    )
    _count, [match] = listed(holding(moved))
    scores = {row.who.name: row.score for row in match.standings(SETTINGS)}
    assert (scores, match.is_whole) == ({"Lion": 6, "Ana": 6, "Merlin": 6, "Bruno": 2}, False)


def test_a_match_with_no_score_is_given_none():
    state = MatchState.begin("x", against(["beginner"] * 3), ScoreSheet(length=Length("endless")))
    state = finish(play_hand(state, "beginner"))
    record = record_of(state.info(OWN)._replace(id="m"), state.sheet, state.hand, 0, 0, False)
    _count, [match] = listed(holding([record]))
    assert (match.last.unscored, {row.score for row in match.standings(SETTINGS)}) == (True, {0})


def test_a_long_history_is_listed_by_reading_only_the_hands_shown(monkeypatch):
    records = hands(600)
    tab, read, reads = holding(records), HAND.read, []
    finish(tab.profile.history.open())
    monkeypatch.setattr(HAND, "read", lambda text: reads.append(text) or read(text))
    count, matches = listed(tab, 10)
    assert count == len(by_match(records))
    assert len(reads) == sum(len(match.hands) for match in matches) < 150
