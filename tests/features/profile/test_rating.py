import random
from itertools import pairwise
from statistics import fmean

import pytest

from game.bots.levels import LEVELS
from game.features.profile import rated_hands as choosing
from game.features.profile.rated_hands import rated_hands, rating_change
from game.features.profile.rating import (
    EARLIER_RATINGS,
    deal_advantages,
    expected_share,
    progression,
    rate,
    rated_hand,
)
from game.features.profile.rating_model import CENTRE, MODEL, SCALE
from game.features.profile.recalculation import explain_once
from game.formats.hand_code import read_opening
from game.match.info import LINKED, OWN
from game.rules.deal import Deal, next_deal
from game.rules.hand import Hand
from game.rules.match import ScoreSheet
from game.rules.options import CLASSIC
from game.rules.pack import pack
from game.storage.forfeits import FORFEITS
from game.table.scene import Phase
from game.tasks import finish
from tests.fakes import Tab, everything, imported, past_hands
from tools.past import hands, migrated

HANDS = hands(30)
CASUAL = ["casual"] * 3


def rated(profile):
    return finish(rated_hands(profile, finish(profile.history.open())))


def having(records):
    profile = Tab().profile
    for hand in records:
        profile.history.add(hand)
    return profile


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("seats", [2, 4, 10])
def test_par_against_a_level_is_that_levels_rating(level, seats):
    par = [rated_hand(place, [level] * (seats - 1), 0) for place in [*range(seats)] * 200]
    assert rate(par).value == pytest.approx(MODEL.ratings[level], abs=1)


def test_each_level_is_rated_well_above_the_one_below():
    assert [*MODEL.ratings] == [*LEVELS]
    assert min(high - low for low, high in pairwise(MODEL.ratings.values())) >= 40


def test_the_same_places_count_for_less_with_better_cards_and_few_wins_look_unsure():
    poor, rich = ([rated_hand(place, CASUAL, deal) for place in (1, 2) * 20] for deal in (-1, 1))
    assert rate(poor).low > CENTRE > rate(rich).high
    wins = rate([rated_hand(0, CASUAL, 0)] * 10)
    assert 1500 < wins.value < 2000
    assert wins.high - wins.low > 400


@pytest.mark.parametrize("seats", [2, 4, 12])
@pytest.mark.parametrize("advantage", [-7, -3, 0, 3, 7])
def test_whatever_the_deal_a_better_place_rates_higher(seats, advantage):
    rivals = ["expert"] * (seats - 1)
    ratings = [rate([rated_hand(at, rivals, advantage)] * 10).value for at in range(seats)]
    assert all(high > low for high, low in pairwise(ratings))


def test_the_interval_holds_a_known_rating_nineteen_times_in_twenty():
    rng, true = random.Random(1), 1300

    def hand():
        deal = rated_hand(0, [rng.choice([*LEVELS])] * 3, rng.gauss(0, 2))
        chance = expected_share(deal.weight * (true - CENTRE) / SCALE + deal.head_start)
        return deal._replace(share=fmean(rng.random() < chance for _ in range(3)))

    estimates = (rate([hand() for _ in range(100)]) for _ in range(400))
    assert 0.92 < fmean(low < true < high for _, low, high in estimates) < 0.98


def test_the_advantage_follows_the_cards_and_the_titles():
    cards = pack(CLASSIC)
    sorted_out = cards[:14], cards[14:28], cards[28:41], cards[41:]
    advantages = deal_advantages(Hand.start(Deal(CLASSIC, sorted_out, 0)))
    assert advantages[3] > 2 > 0 > advantages[0]
    assert sum(advantages) == pytest.approx(0)
    titled = [o for hand in hands(50) if (o := read_opening(hand.code)).deal.titles]
    first, last = (
        fmean(deal_advantages(o)[o.deal.titles.index(place)] for o in titled) for place in (0, 3)
    )
    assert first > last + 2


@pytest.mark.parametrize("level", EARLIER_RATINGS)
def test_a_hand_of_an_earlier_release_is_rated_against_the_level_as_it_was(level):
    par = [rated_hand(place, [level] * 3, 0, predates_v3=True) for place in (0, 1, 2, 3) * 100]
    assert rate(par).value == pytest.approx(EARLIER_RATINGS[level], abs=1)


def test_the_same_results_count_for_more_against_the_earlier_beginner_and_alike_against_casual():
    pairs = zip(HANDS, rated(having(migrated(HANDS))), rated(having(HANDS)), strict=True)
    differences = {"beginner": set(), "casual": set()}
    for hand, then, now in pairs:
        assert (then.share, then.weight) == (now.share, now.weight)
        assert (then.predates_v3, now.predates_v3) == (True, False)
        differences[hand.level].add(now.head_start - then.head_start)
    assert min(differences["beginner"]) > 0.1
    assert differences["casual"] == {0}


@pytest.mark.parametrize(("earlier", "is_told"), [(0, False), (9, False), (10, True)])
def test_only_a_player_who_had_a_rating_is_told_why_it_moved(earlier, is_told):
    profile = having([*migrated(HANDS[:earlier]), *HANDS[earlier:]])
    assert explain_once(profile, rated(profile)) is is_told


def test_a_player_is_told_once_across_reloads_and_devices():
    tab, other = Tab(), Tab().profile
    for hand in migrated(HANDS):
        tab.profile.history.add(hand)
    some = rated(tab.profile)
    assert [explain_once(tab.profile, some) for _ in range(2)] == [True, False]
    assert not explain_once(Tab(tab.storage).profile, some)
    assert imported(other, everything(tab.profile))
    assert not explain_once(other, rated(other))


def test_only_unassisted_hands_against_known_bots_count_and_each_deal_once():
    others = [
        HANDS[20]._replace(assisted=True),
        HANDS[21]._replace(level="friends"),
        *migrated([HANDS[22]._replace(level="mixed")]),
        HANDS[3]._replace(match="again", time=HANDS[-1].time, place=(HANDS[3].place + 1) % 4),
    ]
    assert rated(having(HANDS[:20] + others)) == rated(having(HANDS[:20]))
    assert len(rated(having([*HANDS[:20], HANDS[22]._replace(level="mixed")]))) == 21


def test_deals_are_weighed_once():
    profile = having(HANDS)
    heard, first = [], rated(profile)
    assert finish(rated_hands(profile, finish(profile.history.open()), heard.append)) == first
    assert heard == []


def in_mid_hand(tab):
    while not any(move.seat == 0 and move.cards for move in tab.game.state.hand.table.moves):
        tab.act()
    return tab


def test_a_hand_left_after_a_play_counts_as_last_and_only_in_the_rating():
    tab = Tab().sit()
    tab.profile.begin_match()
    assert rated(tab.profile) == []
    assert in_mid_hand(tab.sit()).profile.would_forfeit(OWN)
    tab.profile.begin_match()
    assert ([one.share for one in rated(tab.profile)], past_hands(tab.profile)) == ([0], [])
    other = Tab().profile
    for _ in range(2):
        assert imported(other, everything(tab.profile))
    assert rated(other) == rated(tab.profile)


def test_a_second_try_at_the_same_cards_does_not_mend_a_forfeit():
    tab = in_mid_hand(Tab().follow(seed="a"))
    tab.follow(seed="b").follow(seed="a").play_to(Phase.HAND_OVER)
    assert ([one.share for one in rated(tab.profile)], tab.profile.would_forfeit(LINKED)) == (
        [0],
        False,
    )


@pytest.mark.parametrize("first_try", ["finished", "left", "left before any play"])
def test_a_deal_first_played_with_help_is_not_rated_when_played_again_without(first_try):
    tab = Tab().follow(seed="a")
    tab.clock.run()
    if first_try != "left before any play":
        in_mid_hand(tab)
    tab.table.hint()
    assert tab.game.state.is_assisted
    if first_try == "finished":
        tab.play_to(Phase.HAND_OVER)
    tab.follow(seed="b").follow(seed="a").play_to(Phase.HAND_OVER)
    assert (past_hands(tab.profile)[-1].assisted, rated(tab.profile)) == (False, [])
    tab.follow(seed="c").play_to(Phase.HAND_OVER)
    assert len(rated(tab.profile)) == 1


def test_giving_up_an_earlier_daily_deal_is_a_forfeit():
    tab = in_mid_hand(Tab().sit_daily())
    tab.profile.world.day = tab.profile.world.day.replace(day=16)
    tab.sit_daily()
    assert [hand.level for hand in tab.profile.get(FORFEITS)] == ["strong"]


def moved(profile, *records):
    ids = {hand.id for hand in records}
    return finish(rating_change(profile, finish(profile.history.open()), ids))


@pytest.mark.parametrize("window", [500, 8])
def test_a_result_moves_the_rating_from_what_it_was_to_what_the_profile_shows(monkeypatch, window):
    monkeypatch.setattr(choosing, "RATED", window)
    some = [*HANDS[:9], HANDS[1]._replace(match="again", time=HANDS[9].time), *HANDS[10:14]]
    profile = having(some)
    assert moved(profile, *some[11:]) == (rated(having(some[:11])), rated(profile), True)


@pytest.mark.parametrize("window", [500, 4])
def test_later_hands_and_forfeits_leave_an_old_results_change_as_it_was(monkeypatch, window):
    monkeypatch.setattr(choosing, "RATED", window)
    profile = having(HANDS[:12])
    then = moved(profile, *HANDS[9:12])
    for hand in HANDS[12:-1]:
        profile.history.add(hand)
    profile.add(FORFEITS, (HANDS[-1]._replace(order=()),))
    assert moved(profile, *HANDS[9:12]) == then
    assert then.is_rated
    assert then.after != rated(profile)


def test_help_or_cards_seen_before_move_nothing():
    helped = HANDS[3]._replace(assisted=True)
    again = HANDS[0]._replace(match="again", time=HANDS[-1].time)
    for hand in (helped, again):
        before, after, is_rated = moved(having([*HANDS[:3], hand]), hand)
        assert (before, is_rated) == (after, False)


@pytest.mark.parametrize("count", [10, 11, 137])
def test_the_progression_ends_at_the_present_rating(count):
    some = [rated_hand(at % 3, CASUAL, 0) for at in range(count)]
    marks = progression(some)
    assert (marks[-1], marks[0][0] >= 10) == ((count, rate(some)), True)


@pytest.mark.parametrize("seats", [2, 12])
def test_a_hand_is_rated_at_a_table_of_any_size(seats):
    tab, sheet = Tab(), ScoreSheet(CLASSIC.for_players(seats).effective)
    tab.sit(Hand.start(next_deal(sheet, "any"))).play_to(Phase.HAND_OVER)
    [hand] = rated(tab.profile)
    assert hand.share == 1 - tab.scene.sheet.results[0].index(0) / (seats - 1)
