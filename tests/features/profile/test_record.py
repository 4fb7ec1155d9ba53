from dataclasses import replace

from game.features.challenge.matches import CHALLENGE
from game.features.profile.record import count_record
from game.formats.hand_code import read_code
from game.formats.hand_record import HAND, MatchOutcome, outcome_of, record_of
from game.match.challenger import ChallengeScore
from game.match.info import OWN, MatchInfo
from game.match.players import ME, Player, against, bot, friend
from game.match.state import MatchState
from game.rules.match import QUICK, ScoreSheet
from game.storage.recorder import StoredMatch
from game.table.scene import Phase
from game.tasks import finish
from tests.fakes import Tab, everything, imported, past_hands
from tools.past import hands, migrated

HANDS = hands(100)
ENDS = [at + 1 for at, hand in enumerate(HANDS) if hand.outcome.won is not None]


def record(profile):
    """Count the record. Of the other players it keeps only the id and the name."""
    found = finish(count_record(profile, finish(profile.history.open())))
    against = {
        id_: one._replace(player=Player(id_, one.player.name)) for id_, one in found.against.items()
    }
    return replace(found, against=against)


def having(records, profile=None):
    profile = profile or Tab().profile
    for hand in records:
        profile.history.add(hand)
    return profile


def scores(found):
    return {one.player.name: [one.ahead, one.behind] for one in found.friends}


def test_the_record_of_a_comeback_from_another_seat():
    sheet = ScoreSheet(length=QUICK, results=((0, 1, 3, 2), (2, 3, 1, 0), (2, 3, 1, 0)))
    assert outcome_of(sheet, 2) == MatchOutcome(reign=2, won=True, behind=3)
    players = (bot("bull", "casual"), friend("<Zoé> x"), Player(ME), bot("owl", "expert"))
    hand = read_code(HANDS[0].code)
    made = record_of(MatchInfo("a", OWN, players), ScoreSheet(), hand, 2, 0, assisted=False)
    assert made.players == players[2:] + players[:2]
    assert [made.players[seat] for seat in made.order] == [players[s] for s in hand.table.finished]
    assert (made.place, made.challenger) == (hand.table.finished.index(2), None)
    assert HAND.read(HAND.write(made)) == made


def test_a_match_is_remembered_with_its_crowns_and_rivals():
    tab = Tab().sit().play_to(Phase.MATCH_OVER)
    sheet = tab.scene.sheet
    found = finish(count_record(tab.profile, finish(tab.profile.history.open())))
    assert (found.matches, found.wins) == (1, 0 in sheet.winners())
    assert found.crowns == sum(order[0] == 0 for order in sheet.results)
    ahead = sum(order.index(0) < order.index(2) for order in sheet.results)
    assert found.rivals["owl"][1:] == (ahead, len(sheet.results) - ahead)


def test_the_first_releases_hands_give_the_same_record():
    whole = record(having(HANDS))
    assert record(having(migrated(HANDS))) == whole
    assert (whole.matches, min(whole.wins, whole.comeback, whole.reign - 1) > 0) == (
        len(ENDS),
        True,
    )


def test_old_matches_played_by_turns_are_told_apart_and_an_unfinished_one_is_not_counted():
    one, other = HANDS[: ENDS[0]], HANDS[ENDS[0] : ENDS[1] - 1]
    turns = [hand._replace(time=at) for each in (one, other) for at, hand in enumerate(each)]
    assert record(having(migrated(turns))) == record(having(one + other))
    assert record(having(migrated(turns))).matches == 1


def test_the_count_goes_on_where_it_stopped_and_starts_again_for_older_hands(monkeypatch):
    old, replayed = migrated(HANDS), []
    profile = having(old[20:45])
    record(profile)
    having(old[45:], profile)
    spy = "game.features.profile.record.read_code"
    monkeypatch.setattr(spy, lambda code: replayed.append(code) or read_code(code))
    found = record(profile)
    assert (len(replayed), found) == (55, record(having(old[20:])))
    assert record(having(old[:20], profile)) == record(having(HANDS))


def test_merging_two_devices_counts_nothing_twice():
    here = having(HANDS[:70], Tab().sit_daily().play_to(Phase.MATCH_OVER).profile)
    there = having(HANDS[40:])
    record(there)
    for _ in range(2):
        assert imported(there, everything(here))
        assert imported(here, everything(there))
    assert record(here) == record(there)
    assert (record(here).hands, record(here).matches) == (103, len(ENDS) + 1)


def test_friends_are_scored_on_one_device_and_in_a_challenge():
    tab = Tab()
    tab.profile.change(people=(True,) + (False,) * 6, friends=("Ana",) + ("",) * 6)
    order = tab.sit().play_to(Phase.HAND_OVER).game.state.hand.table.finished
    state = MatchState.begin("x", against(["casual"] * 3), ScoreSheet(length=QUICK))
    tab.profile.take_up(CHALLENGE, replace(state, rival=ChallengeScore("Bo", (0, 3, 0), False)))
    tab.sit(at=StoredMatch(tab.profile, CHALLENGE)).play_to(Phase.MATCH_OVER)
    first, second, third = (hand.place for hand in past_hands(tab.profile)[1:])
    is_ahead = order.index(0) < order.index(1)
    assert scores(record(tab.profile)) == {
        "Ana": [is_ahead, not is_ahead],
        "Bo": [second < 3, (first > 0) + (third > 0)],
    }
