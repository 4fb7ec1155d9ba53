import random
from math import exp
from statistics import fmean

import pytest
from game.match.kinds import LINKED, OWN

from game.features.profile.rated_hands import weighing
from game.features.profile.rating import ANCHORS, SCALE, RatedHand, edge_of, rate, trial
from game.formats.hand_code import read_opening
from game.rules.deal import Deal
from game.rules.hand import Hand
from game.rules.options import CLASSIC
from game.rules.pack import pack
from game.table.scene import Phase
from game.tasks import finish
from tests.fakes import Tab, everything, imported, past_hands
from tools.past import hands

HANDS = hands(30)
CASUAL = ["casual"] * 3


def trials(profile):
    return finish(weighing(profile, finish(profile.history.opening())))


def having(entries):
    profile = Tab().profile
    for entry in entries:
        profile.history.add(entry)
    return profile


@pytest.mark.parametrize("level", ANCHORS)
def test_par_against_a_level_is_that_levels_rating(level):
    par = [trial(place, [level] * 3, 0) for place in (0, 1, 2, 3) * 100]
    assert rate(par).value == pytest.approx(ANCHORS[level], abs=1)


def test_the_same_places_count_for_less_with_better_cards_and_few_wins_look_unsure():
    poor, rich = ([trial(place, CASUAL, edge) for place in (1, 2) * 20] for edge in (-0.2, 0.2))
    assert rate(poor).low > ANCHORS["casual"] > rate(rich).high
    wins = rate([trial(0, CASUAL, 0)] * 10)
    assert 1500 < wins.value < 2000
    assert wins.high - wins.low > 400


def test_the_interval_holds_a_known_rating_nineteen_times_in_twenty():
    rng, true = random.Random(1), 1300

    def hand():
        bar = rng.gauss(1200, 120) / SCALE
        chance = 1 / (1 + exp(bar - true / SCALE))
        return RatedHand(fmean(rng.random() < chance for _ in range(3)), bar)

    estimates = (rate([hand() for _ in range(100)]) for _ in range(400))
    assert 0.92 < fmean(low < true < high for _, low, high in estimates) < 0.98


def test_the_edge_follows_the_cards_and_the_titles():
    cards = pack(CLASSIC)
    sorted_out = cards[:14], cards[14:28], cards[28:41], cards[41:]
    worst, best = (
        edge_of(Hand.start(Deal(CLASSIC, deal, 0))) for deal in (sorted_out, sorted_out[::-1])
    )
    assert best > 0.4 > 0 > worst
    openings = [read_opening(entry.code) for entry in hands(50)]
    first, last = (
        fmean(edge_of(o) for o in openings if o.deal.titles and wanted(o.deal.titles[0]))
        for wanted in (lambda place: place == 0, lambda place: place >= 2)
    )
    assert first > last + 0.15


def test_only_unassisted_hands_against_known_bots_count_and_each_deal_once():
    others = [
        HANDS[20]._replace(assisted=True),
        HANDS[21]._replace(level="friends"),
        HANDS[22]._replace(level="mixed", facts=None),
        HANDS[3]._replace(time=HANDS[-1].time, place=(HANDS[3].place + 1) % 4),
    ]
    assert trials(having(HANDS[:20] + others)) == trials(having(HANDS[:20]))
    assert len(trials(having([*HANDS[:20], HANDS[22]._replace(level="mixed")]))) == 21
    assert trials(having(entry._replace(facts=None) for entry in HANDS)) == trials(having(HANDS))


def test_deals_are_weighed_once():
    profile = having(HANDS)
    heard, first = [], trials(profile)
    assert finish(weighing(profile, finish(profile.history.opening()), heard.append)) == first
    assert heard == []


def in_mid_hand(tab):
    while not any(move.seat == 0 and move.cards for move in tab.game.save.hand.table.moves):
        tab.act()
    return tab


def test_a_hand_left_after_a_play_counts_as_last_and_only_in_the_rating():
    tab = Tab().sit()
    tab.profile.begin_match()
    assert trials(tab.profile) == []
    assert in_mid_hand(tab.sit()).profile.forfeit(OWN)
    tab.profile.begin_match()
    assert ([one.share for one in trials(tab.profile)], past_hands(tab.profile)) == ([0], [])
    other = Tab().profile
    for _ in range(2):
        assert imported(other, everything(tab.profile))
    assert trials(other) == trials(tab.profile)


def test_a_second_try_at_the_same_cards_does_not_mend_a_forfeit():
    tab = in_mid_hand(Tab().follow(seed="a"))
    tab.follow(seed="b").follow(seed="a").play_to(Phase.HAND_OVER)
    assert ([one.share for one in trials(tab.profile)], tab.profile.forfeit(LINKED)) == ([0], None)


def test_giving_up_an_earlier_daily_deal_is_a_forfeit():
    tab = in_mid_hand(Tab().sit_daily())
    tab.profile.world.day = tab.profile.world.day.replace(day=16)
    tab.sit_daily()
    assert [entry.level for entry in tab.profile.forfeits.load()] == ["strong"]
