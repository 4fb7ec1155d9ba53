from dataclasses import replace

from game.formats.facts import facts_on, read_facts, write_facts
from game.match.kinds import CHALLENGE

from game.features.profile.record import counting
from game.match.challenger import ChallengeScore
from game.match.players import Player, against
from game.match.state import MatchState
from game.rules.match import QUICK, ScoreSheet
from game.storage.recorder import StoredMatch
from game.table.scene import Phase
from game.tasks import finish
from tests.fakes import Tab, everything, imported, past_hands
from tools.past import hands

HANDS = hands(100)
ENDS = [at + 1 for at, entry in enumerate(HANDS) if entry.facts.won is not None]


def record(profile):
    return replace(finish(counting(profile, finish(profile.history.opening()))), last="")


def having(entries, profile=None):
    profile = profile or Tab().profile
    for entry in entries:
        profile.history.add(entry)
    return profile


def as_released(entries):
    return [entry._replace(facts=None) for entry in entries]


def test_the_facts_of_a_comeback_from_another_seat():
    sheet = ScoreSheet(length=QUICK, results=((0, 1, 3, 2), (2, 3, 1, 0), (2, 3, 1, 0)))
    players = (Player("casual"), Player(name="<Zoé> x"), Player(), Player("expert"))
    facts = facts_on(sheet, 2, players, (4, 0, 1, 2))
    assert facts[:1] + facts[2:] == ((0, 1, 3, 2), 2, True, 3, None)
    assert facts.others == (("expert", "owl"), ("casual", "bull"), ("", "<Zoé> x"))
    assert read_facts(write_facts(facts), 4) == facts


def test_a_match_is_remembered_with_its_crowns_and_rivals():
    tab = Tab().sit().play_to(Phase.MATCH_OVER)
    sheet, found = tab.scene.sheet, record(tab.profile)
    assert (found.matches, found.wins) == (1, 0 in sheet.winners())
    assert found.crowns == sum(order[0] == 0 for order in sheet.results)
    ahead = sum(order.index(0) < order.index(2) for order in sheet.results)
    assert found.rivals["owl"] == [ahead, len(sheet.results) - ahead]


def test_the_first_releases_hands_give_the_same_record():
    whole = record(having(HANDS))
    assert record(having(as_released(HANDS))) == whole
    assert (whole.matches, min(whole.wins, whole.comeback, whole.reign - 1) > 0) == (
        len(ENDS),
        True,
    )


def test_old_matches_played_by_turns_are_told_apart_and_an_unfinished_one_is_not_counted():
    one, other = HANDS[: ENDS[0]], HANDS[ENDS[0] : ENDS[1] - 1]
    turns = [entry._replace(time=at) for each in (one, other) for at, entry in enumerate(each)]
    assert record(having(as_released(turns))) == record(having(one + other))
    assert record(having(as_released(turns))).matches == 1


def test_the_count_goes_on_where_it_stopped_and_starts_again_for_older_hands():
    old, heard = as_released(HANDS), []
    profile = having(old[20:45])
    record(profile)
    having(old[45:], profile)
    finish(counting(profile, finish(profile.history.opening()), heard.append))
    assert (len(heard), record(profile)) == (55, record(having(old[20:])))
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
    order = tab.sit().play_to(Phase.HAND_OVER).game.save.hand.table.finished
    save = MatchState.begin("x", against(["casual"] * 3), ScoreSheet(length=QUICK))
    tab.profile.take_up(CHALLENGE, replace(save, rival=ChallengeScore("Bo", (0, 3, 0), False)))
    tab.sit(at=StoredMatch(tab.profile, CHALLENGE)).play_to(Phase.MATCH_OVER)
    first, second, third = (entry.place for entry in past_hands(tab.profile)[1:])
    is_ahead = order.index(0) < order.index(1)
    assert record(tab.profile).friends == {
        "Ana": [is_ahead, not is_ahead],
        "Bo": [second < 3, (first > 0) + (third > 0)],
    }
