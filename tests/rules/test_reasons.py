from dataclasses import replace

import pytest

from game.rules.deal import next_deal, opened
from game.rules.match import ScoreSheet
from game.rules.options import CLASSIC, PRESETS
from game.rules.reasons import FirstLead, LeadReason
from tests.helpers import position


@pytest.mark.parametrize(
    ("preset", "right"),
    [("classic", LeadReason.AFTER_DEALER), ("french", LeadReason.CARD), ("scum", LeadReason.CARD)],
)
def test_a_dealt_hand_has_a_reason_for_its_leader_and_none_for_another(preset, right):
    match = ScoreSheet(PRESETS[preset])
    for sheet, reason in ((match, right), (match.after((2, 0, 3, 1)), LeadReason.TITLE)):
        deal = next_deal(sheet, "seed")
        assert opened(deal) == FirstLead(deal.leader, reason)
        assert opened(replace(deal, leader=(deal.leader + 1) % 4)) is None


@pytest.mark.parametrize("first_lead", [CLASSIC.first_lead, "Qh"])
def test_a_position_set_up_part_way_has_no_dealer(first_lead):
    assert opened(position("3 4 5 6", first_lead=first_lead).deal) is None
