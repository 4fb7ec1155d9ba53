import random
from dataclasses import replace

import pytest

from game.rules.deal import next_deal, opened
from game.rules.match import Match
from game.rules.options import CLASSIC, PRESETS
from game.rules.reasons import Opened, Right, latest_trick
from tests.helpers import position
from tools.random_play import random_hand, random_rules


def test_the_latest_trick_is_told_again_as_it_happened():
    for seed in range(60):
        *_, last = random_hand(random_rules(random.Random(seed)), seed)
        happened, is_over = [], False
        for hand, events in last.timeline()[len(last.gifts) + 1 :]:
            happened = [events] if is_over else [*happened, events]
            is_over = not hand.table.trick.plays
            assert latest_trick(hand.table) == happened


@pytest.mark.parametrize(
    ("preset", "right"),
    [("classic", Right.AFTER_DEALER), ("french", Right.CARD), ("scum", Right.CARD)],
)
def test_a_dealt_hand_has_a_reason_for_its_leader_and_none_for_another(preset, right):
    match = Match(PRESETS[preset])
    for sheet, reason in ((match, right), (match.after((2, 0, 3, 1)), Right.TITLE)):
        deal = next_deal(sheet, "seed")
        assert opened(deal) == Opened(deal.leader, reason)
        assert opened(replace(deal, leader=(deal.leader + 1) % 4)) is None


@pytest.mark.parametrize("first_lead", [CLASSIC.first_lead, "Qh"])
def test_a_position_set_up_part_way_has_no_dealer(first_lead):
    assert opened(position("3 4 5 6", first_lead=first_lead).deal) is None
